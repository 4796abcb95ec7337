# shellcheck shell=bash
# Pseudolosovia's tests need a match's latest new board, the most boards, and counts of zero.
. "$SOURCE/tests/commands/lib/package.sh"

# usage: answer_from_first GAMES
answer_from_first() {
    sed "s/^ *table\[least_shift(held.*/if (game >= $1) read_int(); else &/" \
        p/solutions/accepted/least_shift.c >stops.c
    cc -o stops stops.c
    ./stops <p/tests/16.in >out
}

test_a_solution_must_play_45_games() {
    link_package p pseudolosovia testlib
    answer_from_first 44
    expect 1 '' 'game 45' xocert judge --problem pseudolosovia p/tests/16.in out
    answer_from_first 45
    expect 0 '' 'ok ' xocert judge --problem pseudolosovia p/tests/16.in out
}

# usage: fails_test NUMBER EDIT
fails_test() {
    sed "$2" p/solutions/accepted/least_shift.c >wrong.c
    cc -O1 -o wrong wrong.c
    ./wrong <"p/tests/$1.in" >out
    ABOUT=$2 expect 1 '' 'wrong answer' xocert judge --problem pseudolosovia "p/tests/$1.in" out
}

test_a_zero_in_one_test_is_no_excuse_in_the_next() {
    link_package p pseudolosovia testlib
    # It answers ? whenever m = 0.
    fails_test 23 's/read_int(); .. the largest verdict ../int m = read_int();/
        s/answer_query(test);/answer_query(m ? test : -1);/'
    # It forgets the boards of earlier tests only when it reads a match.
    fails_test 23 's/read_match(test);/read_match(last = test);/; s/answer_query(test);/answer_query(last);/
        s/^static int rows/&, last = -1/'
}

slow_test_a_solution_must_hold_100000_boards() {
    link_package p pseudolosovia testlib
    fails_test 24 's/^static int rows/&, boards/
        s/^ *table\[least_shift(held.*/if ((boards += !table[least_shift(held[0])]) > 100000) read_int(); else &/'
}
