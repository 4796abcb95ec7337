# shellcheck shell=bash
# A match's last new board may come as late as its game 45, and Pseudolosovia's tests need it.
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
