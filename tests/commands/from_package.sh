# shellcheck shell=bash
# grade --package and stress --package.
. "$SOURCE/tests/commands/lib/package.sh"

TARGETS=(kattis domjudge cms dmoj petlja testlib bapctools)
RIGHT=(xocert generate --format text)

# usage: package FOLDER [OPTION]...
package() { expect 0 'Next: ' '' xocert package --for testlib --max-n 5 "$@"; }

# The report without its times and sizes, and then each input that the solution was given.
# usage: graded OPTION...
graded() {
    : >given
    xocert grade --jobs 1 --report json "$@" -- sh -c 'cat >>given' |
        sed -E 's/"(seconds|kib|memory[a-z_]*)":[0-9.]*//g'
    cat given
}

# usage: refuses REASON
refuses() { expect 2 '' "$1" xocert grade --package p -- "${RIGHT[@]}"; }

# Release 1.0.0 did not count the tests.
as_released() { sed -i '/^# Tests: /d; s/^# xocert [0-9.]*/# xocert 1.0.0/' p/made-with.txt; }

# usage: same_as_the_options TARGET
same_as_the_options() {
    local options=(--max-n=6 --seed 5 --points '1, 9,40,50' --extra-tests "it's mine")
    printf '6 6 33\n5 2 9\n' >"it's mine"
    graded "${options[@]}" >expected
    expect 0 ... '' xocert package --for "$1" "${options[@]}" --name a1 --no-source --language sr \
        --feedback full -- made
    rm -rf p "it's mine"
    mv made p
    graded --package p | expect 0 '' '' diff expected -
    as_released
    graded --package p/ | expect 0 '' '' diff expected -
    expect 0 $'\n6 6 33\n' '' cat expected
}

test_a_moved_package_needs_no_extra_file() { same_as_the_options cms; }

slow_test_every_layout_gives_its_tests() {
    for target in "${TARGETS[@]}"; do ABOUT=$target same_as_the_options "$target"; done
}

test_a_changed_extra_file_changes_nothing() {
    echo 5 5 23 >extra
    package p --extra-tests extra
    echo 5 5 22 >extra
    graded --package p >report
    cat p/tests/*.in | expect 0 '' '' diff given -
    expect 0 '5 5 23' '' cat given
}

# As release 1.0.0 wrote it: one sample, and eleven secret tests.
slow_test_a_released_package_keeps_its_own_archives() {
    link_package today pseudolosovia testlib
    mkdir -p p/tests
    printf '# xocert 1.0.0 made this package. Keep this file from contestants.\n%s\n' \
        'xocert package --for testlib --problem pseudolosovia DIR' >p/made-with.txt
    local number=0
    for test in 01 {03..13}; do
        number=$((number + 1))
        for ending in in out; do cp "today/tests/$test.$ending" "p/tests/$(printf %02d $number).$ending"; done
    done
    (cd p/tests && cksum -- *) |
        expect 0 '' '' diff "$FIXTURES/frozen/release-1.0.0/tests-pseudolosovia.txt" -
    graded --package p >report
    cat p/tests/*.in | expect 0 '' '' cmp given -
    expect 0 '{"problem":"pseudolosovia","score":0,' '' head -n 1 report
}

slow_test_archives_keep_their_subtasks() {
    xocert archive --size 2x2 --seed 1 >even
    local options=(--problem pseudolosovia --points '20,30,50' --extra-tests even)
    expect 0 ... '' xocert package --for kattis p "${options[@]}"
    graded "${options[@]}" >expected
    rm even
    graded --package p | expect 0 '' '' cmp expected -
}

test_the_limits_are_the_packages_unless_given() {
    package p --time-limit 0.01
    local slow=(sh -c 'while :; do :; done')
    expect 1 'more than 0.01 s' '' xocert stress --package p -- "${slow[@]}"
    expect 1 'more than 0.02 s' '' xocert stress --time-limit 0.02 --package p -- "${slow[@]}"
    expect 0 'score: 100/100' '' xocert grade --package p --time-limit 9 -- "${RIGHT[@]}"
}

test_stress_ends_at_the_packages_largest_n() {
    package p
    expect 0 '"passed":170,' '' xocert stress --package p --inputs 1000 --report json -- "${RIGHT[@]}"
}

test_no_other_option_goes_with_a_package() {
    package p
    for option in --problem=forgotten-game --max-n=5 --seed=1 --points=1,2,3,94 --extra-tests=x; do
        expect 2 '' "${option%=*} can't be given with --package" \
            xocert grade "$option" --package p -- true
    done
    expect 2 '' "--seed can't be given with --package" xocert stress --package p --seed 1 -- true
    expect 2 '' '--package must be the name of a folder' xocert grade --package '' -- true
    expect 2 '' "unknown option '--package'" xocert package --for cms --package p q
}

test_a_package_that_went_through_other_systems_is_the_same() {
    package p --seed 3
    graded --package p >expected
    sed -i '1s/^/\xef\xbb\xbf/; s/$/\r/' p/made-with.txt p/tests/*
    printf '\0\5\26\7\0\2\0\0' >p/tests/._01.in
    graded --package p | expect 0 '' '' diff expected -
}

test_a_missing_input_is_an_error() {
    package p
    local inputs=(p/tests/*.in)
    mv "${inputs[-1]}" "${inputs[-1]%in}out" .
    refuses "p/tests: the input of test ${#inputs[@]} is missing"
    as_released
    mv ./*.out p/tests
    refuses "p/tests: the input of test ${#inputs[@]} is missing"
    rm p/tests/07.in
    refuses 'p/tests: the input of test 7 is missing'
    rm p/tests/*
    refuses 'p: subtask 4 has no test'
    rmdir p/tests
    refuses 'p/tests: cannot read'
}

test_an_added_input_is_an_error() {
    package p
    local inputs=(p/tests/*.in)
    for name in mine 0 99999999999999999999; do
        echo 5 5 23 >"p/tests/$name.in"
        refuses "p/tests/$name.in: this is not one of the files that the package was made with"
        rm "p/tests/$name.in"
    done
    echo 5 5 23 >p/tests/7.in
    refuses "p/tests/7.in: p/tests/07.in has this test's number too"
    mv p/tests/{7,500}.in
    refuses "p/tests/500.in: the package was made with only ${#inputs[@]} tests"
}

test_an_input_that_no_longer_fits_is_an_error() {
    package p
    while IFS='|' read -r text reason; do
        printf %b "$text" >p/tests/04.in
        refuses "p/tests/04.in$reason"
    done <<'END'
6 3 5\n|:1:1: N must be at most 5
3 3 2\n3 3 3\n|:2:1: expected the end of the test
|:1:1: expected
5 5 23\n|: this input was changed: it belongs to subtask 4
3 3 1\n|: this input was changed: it repeats an earlier one
END
}

test_a_bad_record_is_named() {
    refuses 'p/made-with.txt: cannot open: No such file or directory; --package needs a folder'
    package p
    while IFS='|' read -r text reason; do
        printf %b "$text" >p/made-with.txt
        refuses "p/made-with.txt$reason"
    done <<'END'
|: expected the command 'xocert package OPTIONS DIR'
xocert package --for testlib --seed 12|: expected the command
xocert package DIR|: expected the command
xocert package --for testlib --seed DIR|: --seed has no value
xocert package --for testlib --seed x DIR|: --seed must be a whole number
xocert package --seed 1 DIR|: it names no judge that
xocert package --for cms --problem chess DIR|: it names no problem that
xocert package --for testlib $'a DIR|:1:37: this is not a command as xocert records it
xocert package --for testlib --seed $'1\\x00' DIR|:1:44: this is not a command
# Tests: many\n|:1:10: the number of tests must be
END
    echo 'xocert package --for testlib --hard DIR' >p/made-with.txt
    refuses "does not know the option '--hard'"
}

# The reader of the record has its own list of options.
test_the_record_may_hold_any_option_of_package() {
    package p
    xocert package --help | sed -n 's/^  \(--[a-z-]*\).*/\1/p' >options
    while read -r option; do
        echo "xocert package $option DIR" >p/made-with.txt
        expect 2 '' made-with.txt xocert grade --package p -- true
        ABOUT=$option expect 1 '' '' grep 'does not know' <<<"$ERR"
    done <options
    expect 0 --no-source '' cat options
}
