# shellcheck shell=bash

test_json_has_the_counts() {
    counts='"inputs":22,"games":11,"refutations":11,"moves":63,"failures":0,"first_failures":[]}'
    expect 0 "$counts"$'\n' '' xocert sweep --max-n 3 --report json
}

test_a_shard_takes_its_share() {
    expect 0 $'shard 2 of 2\ninputs       9\n' '' \
        xocert sweep --min-n 3 --max-n 3 --shard 2/2 --jobs 3
}

test_shards_count_from_1() {
    expect 2 '' "the shard's I must be from 1 to 4, found 0" xocert sweep --shard 0/4
}

test_a_shard_needs_a_count() { expect 2 '' '--shard must be I/COUNT' xocert sweep --shard 4; }

test_an_empty_range_is_refused() {
    expect 2 '' '--min-n is 9, above --max-n, 8' xocert sweep --min-n 9 --max-n 8
}

test_n_has_a_limit() { expect 2 '' '--max-n must be from 2 to 100' xocert sweep --max-n 101; }
