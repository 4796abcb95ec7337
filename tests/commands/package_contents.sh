# shellcheck shell=bash
# The packaged tests, validators and solutions.
. "$SOURCE/tests/commands/lib/compile.sh"
. "$SOURCE/tests/commands/lib/package.sh"
. "$SOURCE/tests/commands/lib/rulings.sh"

kattis_validator() {
    link_package p forgotten-game kattis
    compile validate p/input_validators/validate.c cc
}

# usage: testlib_validator PROBLEM [COMPILER-FLAG]...
testlib_validator() {
    link_package p "$1" testlib
    compile validate p/validate.c cc "${@:2}"
}

# usage: expect_tests_to_pass PROBLEM [COMPILER-FLAG]...
expect_tests_to_pass() {
    testlib_validator "$@"
    compile check p/checker.c cc "${@:2}"
    for input in p/tests/*.in; do
        ABOUT=$input expect 0 ... '' ./validate <"$input"
        expect 0 ... ... ./check "$input" "${input%in}out" "${input%in}out"
    done
}

# usage: expect_scores PROBLEM LINE...
expect_scores() {
    link_package p "$1" testlib
    for solution in p/solutions/*/*.c; do
        compile solution "$solution" cc -O2
        echo "${solution##*/} $(xocert grade --problem "$1" -- ./solution | tail -n 1)"
    done >scores
    printf '%s\n' "${@:2}" | expect 0 '' '' diff - scores
}

test_forgotten_game_tests_are_valid_and_rightly_answered() { expect_tests_to_pass forgotten-game; }

# Judges optimise, and some warnings come only then.
slow_test_forgotten_game_tests_pass_when_optimised() { expect_tests_to_pass forgotten-game -O2; }

slow_test_pseudolosovia_tests_are_valid_and_rightly_answered() {
    expect_tests_to_pass pseudolosovia -O2
    printf '%s\n' p/tests/*.in | expect 0 $'24.in\n' '' tail -n 1
}

test_the_pseudolosovia_checker_rules_rightly() {
    link_package p pseudolosovia testlib
    compile check p/checker.c cc
    FEEDBACK=verdict expect_rulings pseudolosovia testlib ./check
}

test_each_test_is_in_its_subtask() {
    kattis_validator
    for group in 1 2 3 4; do
        for input in "p/data/secret/group$group"/*.in; do
            ABOUT=$input expect 42 ... '' ./validate --group $group <"$input"
        done
    done
}

test_the_validator_refuses_another_subtask() {
    kattis_validator
    echo 3 3 5 | expect 43 '' 'belongs to subtask 1, not 4' ./validate --group 4
}

test_the_validator_understands_a_group_or_refuses_it() {
    kattis_validator
    echo 3 3 5 >in
    expect 42 '' '' ./validate --group st1 <in
    expect 43 '' 'belongs to subtask 1, not 2' ./validate --group st2 <in
    expect 43 '' 'belongs to subtask 1, not 2' ./validate --group=2 <in
    expect 43 '' 'belongs to subtask 1, not 3' ./validate --batches 2,3,1 --group 2 <in
    expect 43 '' 'names no subtask for batch 4' ./validate --batches 2,3,1 --group 4 <in
    expect 43 '' "such as 1 or st1, found ''" ./validate --group <in
    for group in first st 1x -1 4294967297; do
        expect 43 '' "such as 1 or st1, found '$group'" ./validate --group $group <in
    done
}

test_the_validator_is_strict() {
    kattis_validator
    for text in '4  3 5\n' '4 3 5' '4 3 5\n\n' '04 3 5\n' '4 3 5\r\n' '4 3 5\nx' '4 5 5\n'; do
        printf %b "$text" | ABOUT=$text expect 43 '' ... ./validate
    done
    printf '4 3 5\n\n' | expect 43 '' 'line 2: expected single spaces' ./validate
}

test_the_validator_refuses_101_tests() {
    testlib_validator pseudolosovia
    xocert archive --tests 101 | expect 1 '' 100 ./validate
}

test_the_validator_refuses_a_contradiction() {
    testlib_validator pseudolosovia
    expect 1 '' 'match 3, game 2' ./validate <"$FIXTURES/archives/contradiction.in"
}

test_forgotten_game_solutions_get_their_scores() {
    expect_scores forgotten-game 'weave.c score: 100/100' 'half_the_board.c score: 75/100' \
        'no_bottom_row.c score: 70/100' 'counts_from_zero.c score: 0/100'
}

slow_test_pseudolosovia_solutions_get_their_scores() {
    expect_scores pseudolosovia 'least_shift.c score: 100/100' 'skip_cycles.c score: 100/100' \
        'steps_from_the_cell.c score: 0/100' 'x_always_starts.c score: 0/100'
}
