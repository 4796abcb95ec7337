# shellcheck shell=bash
# Pseudolosovia with --points and --extra-tests.
. "$SOURCE/tests/commands/lib/compile.sh"
. "$SOURCE/tests/commands/lib/package.sh"

OWN=(--problem pseudolosovia --points '20,30,50')
EXTRA=(--extra-tests odd --extra-tests even --extra-tests short)

# One input for each subtask.
setup() {
    printf '%s\n' 1 '1 2 1' 1 '0 0 0 0 0 0 1' 1 1 OX >short
    printf '%s\n' 1 '1 2 1' 1 '0 0 0 0 0 0 2' '1 1' 1 OX >even
    printf '%s\n' 1 '1 3 1' 1 '0 0 0 0 0 0 2' '1 -1' 1 OXO >odd
}

# usage: package TARGET FOLDER [OPTION]...
package() { expect 0 'Next: ' '' xocert package --for "$@"; }

# usage: refuses REASON OPTION...
refuses() {
    expect 2 '' "$1" xocert package --for testlib p --problem pseudolosovia "${@:2}"
    expect 1 '' '' test -e p
}

test_there_are_three_subtasks() {
    for points in 100 20,25,25,30; do refuses '--points must be 3 numbers' --points $points; done
    refuses '--points must add up to 100, not 6' --points 1,2,3
}

slow_test_a_bad_extra_input_is_named() {
    sed 's/OXO/OOO/' odd >uneven
    refuses 'uneven:7:1: ' --extra-tests odd --extra-tests uneven
    refuses 'contradiction.in: ' --extra-tests "$FIXTURES/archives/contradiction.in"
    expect 2 '' 'match 3, game 2' xocert grade --problem pseudolosovia \
        --extra-tests "$FIXTURES/archives/contradiction.in" -- true
    xocert archive --tests 101 >long
    refuses 'the file has more than 100 tests' --extra-tests long
    cat odd even >two
    refuses 'two:8:1: ' --extra-tests two
    refuses 'missing: cannot open' --extra-tests missing
}

test_extra_files_have_a_limit() {
    mapfile -t many < <(seq -f --extra-tests=%g 101)
    refuses '--extra-tests can be given at most 100 times' "${many[@]}"
}

slow_test_extra_inputs_come_last_once_and_in_the_right_spelling() {
    link_package usual pseudolosovia testlib
    sed 's/$/ \r/' odd | iconv -f UTF-8 -t UTF-16 >windows
    package testlib p --problem pseudolosovia --extra-tests windows --extra-tests even \
        --extra-tests odd --extra-tests usual/tests/03.in
    cat usual/tests/*.in odd even | expect 0 '' '' cmp - <(cat p/tests/*.in)
    cat p/tests/*.out | tail -n 2 | expect 0 '-1,1' '' paste -sd,
    expect 0 $'subtask points first-test last-test\n0 0 1 2\n1 100 3 ' '' cat p/subtasks.txt
}

slow_test_each_input_is_in_its_subtask() {
    package kattis p "${OWN[@]}" "${EXTRA[@]}"
    compile validate p/input_validators/validate.c cc -O2
    local group=0
    for extra in short even odd; do
        group=$((group + 1))
        for input in "p/data/secret/group$group"/*.in; do
            ABOUT=$input expect 42 '' '' ./validate --group $group <"$input"
        done
        expect 0 '' '' cmp $extra "$input"
    done
    expect 43 '' 'belongs to subtask 3, not 1' ./validate --group 1 <odd
    expect 0 'type: scoring' '' cat p/problem.yaml
    expect 0 'accept_score: 50' '' cat p/data/secret/group3/testdata.yaml
    expect 0 'Subtask 2 (30 points): n is even in every test' '' cat p/problem_statement/*.tex
}

slow_test_every_judge_gets_the_points_and_the_extra_inputs() {
    for target in domjudge cms dmoj petlja testlib bapctools; do
        package $target $target "${OWN[@]}" --extra-tests odd --language pl
        ABOUT=$target expect 0 '' '' cmp odd "$(find $target -name '*.in' -o -name 'input*.txt' | sort -V | tail -n 1)"
    done
    sed -E 's/\[([0-9]+), [0-9]+\]/\1/g' cms/task.yaml | expect 0 'parameters: [0, 20, 30, 50]' '' cat
    sed -n 's/^- points: //p' dmoj/init.yml | expect 0 20,30,50,0 '' paste -sd,
    expect 0 '--batches 1,2,3,0' '' cat dmoj/init.yml
    sed -n 's/^ *score: //p' petlja/scoring.yaml | expect 0 0,20,30,50 '' paste -sd,
    cut -d' ' -f2 testlib/subtasks.txt | expect 0 points,0,20,30,50 '' paste -sd,
    expect 0 'Podzadanie 2 (30 pkt): n jest parzyste' '' cat dmoj/statement.md
    expect_files domjudge/submissions accepted wrong_answer
    expect_files bapctools/submissions accepted wrong_answer
}

# Kattis refuses a package in which a solution is in the wrong folder.
slow_test_each_solution_scores_as_its_folder_says() {
    package testlib p "${OWN[@]}"
    for solution in p/solutions/*/*.c; do
        compile solution "$solution" cc -O2
        case $(xocert grade --package p --time-limit 60 -- ./solution | tail -n 1) in
        'score: 100/100') folder=accepted ;;
        'score: 0/100') folder=wrong_answer ;;
        *) folder=partially_accepted ;;
        esac
        expect 0 "/$folder/" '' echo "$solution"
    done
    link_package usual pseudolosovia testlib
    expect_files usual/solutions accepted wrong_answer
}
