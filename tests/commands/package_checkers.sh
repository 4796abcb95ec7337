# shellcheck shell=bash
# Each package is the same every time, and its checker rules rightly as C and as C++.
. "$SOURCE/tests/commands/lib/compile.sh"
. "$SOURCE/tests/commands/lib/rulings.sh"

# usage: find_checker TARGET
find_checker() {
    protocol=$1 file=checker.c
    case $1 in
    kattis | domjudge) protocol=kattis file=output_validators/check/checker.c ;;
    bapctools) protocol=kattis file=output_validator/checker.c ;;
    cms) file=check/checker.c ;;
    petlja) file=checker.cpp ;;
    esac
}

# usage: check_package PROBLEM TARGET
# As C it is the one for a contest, and as C++ the one for practice.
check_package() {
    find_checker "$2"
    expect 0 'Next: ' '' xocert package --problem "$1" --for "$2" a
    expect 0 'Next: ' '' xocert package --problem "$1" --for "$2" b
    expect 0 '' '' diff -r a b
    compile c "a/$file" cc -std=c11 -x c
    expect 0 'Next: ' '' xocert package --problem "$1" --for "$2" --feedback full full
    compile cpp "full/$file" c++ -std=c++17 -x c++
    FEEDBACK=verdict expect_rulings "$1" "$protocol" ./c
    FEEDBACK=full expect_rulings "$1" "$protocol" ./cpp
}

test_forgotten_game_for_testlib() { check_package forgotten-game testlib; }
slow_test_forgotten_game_for_kattis() { check_package forgotten-game kattis; }
slow_test_forgotten_game_for_domjudge() { check_package forgotten-game domjudge; }
slow_test_forgotten_game_for_cms() { check_package forgotten-game cms; }
slow_test_forgotten_game_for_dmoj() { check_package forgotten-game dmoj; }
slow_test_forgotten_game_for_petlja() { check_package forgotten-game petlja; }
slow_test_forgotten_game_for_bapctools() { check_package forgotten-game bapctools; }
slow_test_pseudolosovia_for_kattis() { check_package pseudolosovia kattis; }
slow_test_pseudolosovia_for_domjudge() { check_package pseudolosovia domjudge; }
slow_test_pseudolosovia_for_cms() { check_package pseudolosovia cms; }
slow_test_pseudolosovia_for_dmoj() { check_package pseudolosovia dmoj; }
slow_test_pseudolosovia_for_petlja() { check_package pseudolosovia petlja; }
slow_test_pseudolosovia_for_testlib() { check_package pseudolosovia testlib; }
slow_test_pseudolosovia_for_bapctools() { check_package pseudolosovia bapctools; }

test_an_unreadable_output_is_a_judge_error() {
    xocert package --for testlib p >log
    compile c p/checker.c cc -std=c11 -x c
    expect_unreadable_output_to_fail ./c
}
