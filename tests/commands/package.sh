# shellcheck shell=bash

test_a_folder_with_a_hidden_file_is_left_alone() {
    mkdir p
    echo mine >p/.a
    expect 2 '' 'p is not empty' xocert package --for cms p
    expect_files p .a
}

slow_test_make_builds_the_cms_checker() {
    mkdir p
    expect 0 ... '' xocert package --for cms p
    expect 0 '' '' make -s -C p check/checker
    expect_files p/check checker checker.c
}

test_a_failed_write_leaves_nothing() {
    expect 2 '' 'File too large' with_file_limit 4 xocert package --for dmoj p
    expect_files .
}

test_a_target_is_required() { expect 2 '' --for xocert package p; }

test_an_unknown_feedback_leaves_no_folder() {
    expect 2 '' "--feedback must be verdict or full, found 'some'" \
        xocert package --for cms --feedback some p
    expect_files .
}

test_the_recorded_command_makes_the_package_again() {
    expect 0 ... '' xocert package --feedback=full cms --for cms
    expect 0 $'\nxocert package --feedback=full --for cms DIR\n' '' cat cms/made-with.txt
    expect 0 ... '' bash cms/made-with.txt
    expect 0 '' '' diff -r cms DIR
}

test_the_record_keeps_a_file_name_as_text() {
    local name=$'it\'s $(a)\n\e.txt'
    echo 7 3 11 >"$name"
    expect 0 ... '' xocert package --for dmoj --seed 86753 --extra-tests "$name" p
    expect 0 "--seed 86753 --extra-tests \$'it\\x27s \\x24\\x28a\\x29\\x0A\\x1B.txt' DIR" '' \
        cat p/made-with.txt
    expect 0 ... '' bash p/made-with.txt
    expect 0 '' '' diff -r p DIR
    expect 0 ... '' grep -rlw 86753 p
    expect 0 '' '' test "$OUT" = $'p/made-with.txt\n'
}
