# shellcheck shell=bash

test_a_folder_with_a_hidden_file_is_left_alone() {
    mkdir p
    echo mine >p/.a
    expect 2 '' 'p is not empty' xocert package --for cms p
    expect_files p .a
}

test_make_builds_the_cms_checker() {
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
