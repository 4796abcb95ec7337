# shellcheck shell=bash
# Each package is the same every time, and its checker rules rightly as C and as C++.
. "$SOURCE/tests/commands/lib/compile.sh"
. "$SOURCE/tests/commands/lib/rulings.sh"

# usage: check_package PROBLEM TARGET
check_package() {
    local protocol=$2 file=checker.c
    case $2 in
    kattis | domjudge) protocol=kattis file=output_validators/check/checker.c ;;
    bapctools) protocol=kattis file=output_validator/checker.c ;;
    cms) file=check/checker.c ;;
    petlja) file=checker.cpp ;;
    esac
    expect 0 'Next: ' '' xocert package --problem "$1" --for "$2" a
    expect 0 'Next: ' '' xocert package --problem "$1" --for "$2" b
    expect 0 '' '' diff -r a b
    compile c "a/$file" cc -std=c11 -x c
    compile cpp "a/$file" c++ -std=c++17 -x c++
    expect_rulings "$1" "$protocol" ./c
    expect_rulings "$1" "$protocol" ./cpp
}

test_forgotten_game_for_kattis() { check_package forgotten-game kattis; }
test_forgotten_game_for_domjudge() { check_package forgotten-game domjudge; }
test_forgotten_game_for_cms() { check_package forgotten-game cms; }
test_forgotten_game_for_dmoj() { check_package forgotten-game dmoj; }
test_forgotten_game_for_petlja() { check_package forgotten-game petlja; }
test_forgotten_game_for_testlib() { check_package forgotten-game testlib; }
test_forgotten_game_for_bapctools() { check_package forgotten-game bapctools; }
test_pseudolosovia_for_kattis() { check_package pseudolosovia kattis; }
test_pseudolosovia_for_domjudge() { check_package pseudolosovia domjudge; }
test_pseudolosovia_for_cms() { check_package pseudolosovia cms; }
test_pseudolosovia_for_dmoj() { check_package pseudolosovia dmoj; }
test_pseudolosovia_for_petlja() { check_package pseudolosovia petlja; }
test_pseudolosovia_for_testlib() { check_package pseudolosovia testlib; }
test_pseudolosovia_for_bapctools() { check_package pseudolosovia bapctools; }
