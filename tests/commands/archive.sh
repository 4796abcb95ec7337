# shellcheck shell=bash

test_a_seed_gives_the_same_bytes_on_every_platform() {
    xocert archive --seed 7 --size 3x5 --tests 2 | expect 0 '2289929024 1331' '' cksum
}

test_known_sets_the_share_of_queries_with_a_verdict() {
    unknown=$(xocert archive --queries 1000 --known 25 | xocert match | tr -cd '?')
    expect 0 ... '' grep -x '7..' <<<"${#unknown}"
}

test_a_board_has_at_most_24_cells() {
    expect 2 '' '--size must have at most 24 cells' xocert archive --size 5x5
}

test_a_seed_is_not_negative() {
    expect 2 '' '--seed must be a whole number from 0 to' xocert archive --seed -1
}
