# shellcheck shell=bash
# Arrays and sequences of certificates, whole and broken.

setup() { xocert generate 2 2 3 -o good.json; }

test_an_indented_certificate_is_found_after_junk() {
    { printf '{oops\n '; cat good.json; } >a.jsonl
    expect 2 '2 certificates: 1 verified, 1 malformed' \
        'warning: a.jsonl: after broken JSON, skipped from line 1, column 1 to line 2, column 2' \
        xocert verify a.jsonl
}

test_a_skip_to_the_end_is_mentioned() {
    { cat good.json; printf '{oops\nmore\n'; } >a.jsonl
    expect 2 '1 verified, 1 malformed' 'skipped from line 2, column 1 to the end' xocert verify a.jsonl
}

test_a_search_that_gives_up_is_an_error_that_nothing_expects() {
    expect 2 '1 malformed' 'so the rest is unread' xocert verify --expect malformed /dev/zero
}

test_record_separators_are_white_space() {
    sed 's/^/\x1e/' good.json good.json | expect 0 '2 certificates: 2 verified' '' xocert verify
}

# Together they have more keys and values than one certificate may.
slow_test_the_limits_apply_to_each_certificate_of_an_array() {
    { echo '['; awk '{ for (i = 1; i < 130000; i++) print $0 "," } END { print $0 "]" }' good.json; } >a.json
    expect 0 '' '' into results xocert verify a.json
    expect 0 '130000 certificates: 130000 verified' '' tail -n 1 results
}

test_one_broken_item_of_an_array_is_one_error() {
    { echo '['; sed 's/$/,/' good.json; echo '{oops},'; sed 's/$/,/' good.json; cat good.json; echo ']'; } >a.json
    expect 2 '4 certificates: 3 verified, 1 malformed' 'from line 3, column 1 to line 4, column 1' \
        xocert verify a.json
}

test_a_broken_line_is_answered_before_the_next_arrives() {
    coproc referee { xocert verify 2>/dev/null || true; }
    echo '{oops}' >&"${referee[1]}"
    read -rt 60 verdict <&"${referee[0]}"
    expect 0 '-:1:2: malformed' '' echo "$verdict"
}
