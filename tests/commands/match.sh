# shellcheck shell=bash

setup() { cp "$FIXTURES"/archives/* .; }

test_the_sample_is_answered() { expect 0 $'-1 ?\n' '' xocert match sample.in; }
test_no_check_gives_the_same_answers() { expect 0 $'-1 ?\n' '' xocert match --no-check <sample.in; }
test_no_games_give_no_verdict() { expect 0 $'?\n' '' xocert match no-games.in; }
test_a_mirror_image_is_not_a_shift() { expect 0 $'1 ?\n' '' xocert match mirror-image.in; }
test_each_test_gets_a_line() { expect 0 $'-5 5\n?\n\n8 7\n' '' xocert match small-boards.in; }

test_lower_case_and_loose_spacing_are_read() {
    tr XO xo <sample.in | sed 's/ /\t /; s/$/\r\n/' | expect 0 $'-1 ?\n' '' xocert match
}

test_utf16_without_a_last_newline_is_read() {
    printf %s "$(<sample.in)" | iconv -t UTF-16 | expect 0 $'-1 ?\n' '' xocert match
}

test_explain_draws_the_shift() {
    expect 0 'Query 1: verdict -1, from match 2, game 2, shifted 1 down and 2 right
  moves      board      shift       query
   2  1  3   O X X   -> [1,2] ->    X O O
   4  5  6   O X O                  X X O

Query 2: ? (no game' '' xocert match --explain sample.in
}

test_explain_aligns_a_narrow_board() {
    expect 0 'game 2, shifted 0 down and 0 right
  moves   board      shift       query
   3      O                      O
   1      O       -> [0,0] ->    O
   2      X                      X
' '' xocert match --explain small-boards.in
}

test_json_is_a_certificate_for_each_test() {
    xocert match --format json small-boards.in |
        expect 0 '4 certificates: 4 verified' '' xocert-verify
}

test_the_samples_json_never_changes() {
    xocert match --format json sample.in |
        expect 0 '' '' cmp - "$FIXTURES/frozen/xocert-1/matches.json"
}

test_a_report_on_matches_has_no_k_or_t() {
    xocert match --format json sample.in |
        expect 0 '"kind":"matches","rows":2,"cols":3,"message"' ... xocert verify --report json
}

# Contradictions

CONTRADICTION='contradiction: match 2, game 1 has verdict 1, but its board shifted 1 down and 0 '
CONTRADICTION+='right is XOOOXX, the board of match 3, game 2, which has verdict 0 (test 1)'

test_a_contradiction_names_both_games() {
    expect 1 '' "$CONTRADICTION" xocert match contradiction.in
}

test_no_check_still_finds_a_contradiction() {
    expect 1 '' "$CONTRADICTION" xocert match --no-check contradiction.in
}

test_a_contradiction_gets_no_certificate() {
    expect 1 '' "$CONTRADICTION" xocert match --no-check --format json contradiction.in
}

test_malformed_input_wins_over_a_contradiction() {
    (cat contradiction.in && echo x) |
        expect 2 '' ':13:1: expected the end of the text' xocert match
}

test_a_contradiction_stops_the_later_answers() {
    (echo 2 && sed -s 1d contradiction.in sample.in) | expect 1 '' "$CONTRADICTION" xocert match
}

# Bad input

test_lost_spaces_get_a_hint() {
    fault="spaces-lost.in:2:1: expected the number of rows, from 1 to 24, found '231' (test 1)"
    expect 2 '' "$fault; if the spaces between numbers were lost" xocert match spaces-lost.in
}

test_a_leading_zero_gets_the_same_hint() {
    sed '4s/0 5/05/' sample.in |
        expect 2 '' "found '05' (test 1, match 1); if the spaces" xocert match
}

test_a_board_has_at_most_24_cells() {
    echo 1 5 5 1 0 0 |
        expect 2 '' ':1:5: expected the number of columns, for at most 24' xocert match
}

test_a_strategy_stays_on_the_board() {
    sed '4s/3 5/3 6/' sample.in |
        expect 2 '' ":4:9: expected O's a, from 0 to 5, found '6'" xocert match
}

test_a_verdict_stays_in_range() {
    sed '7s/-1/-2/' sample.in | expect 2 '' \
        ":7:3: expected a verdict, from -1 to 1, found '-2' (test 1, match 2, game 2)" xocert match
}

test_a_short_query_is_refused() {
    sed '12s/O$//' sample.in |
        expect 2 '' "found 'XXXOO', of length 5 (test 1, query 2)" xocert match
}

test_an_unbalanced_query_is_refused() {
    wanted=':12:1: expected a board of 6 X and O, in counts that differ by at most one'
    sed '12s/O$/X/' sample.in | expect 2 '' "$wanted, found 'XXXOOX', with 4 X and 2 O" xocert match
}

test_a_missing_query_is_refused() {
    head -n 11 sample.in | expect 2 '' 'found the end of the text (test 1, query 2)' xocert match
}

test_a_huge_count_is_not_believed() {
    echo 1 2 3 1 999999999 0 0 0 0 0 0 999999999 1 | expect 2 '' \
        'expected a verdict, from -1 to 1, found the end of the text (test 1, match 1, game 2)' \
        xocert match
}

test_empty_input_is_an_error() { expect 2 '' ':1:1: expected the number of tests' xocert match; }

test_two_files_are_too_many() {
    expect 2 '' 'expected one file, found 2' xocert match sample.in sample.in
}

test_a_full_standard_output_is_an_error() {
    expect 2 '' 'cannot write to standard output' into /dev/full xocert match sample.in
}

slow_test_too_many_lookups_get_no_certificate() {
    xocert archive --queries 400000 --known 100 | expect 2 '' \
        'past the limit of 4,000,000 keys and values, so its certificate is not written' \
        xocert match --format json
}

test_too_many_games_get_no_certificate() {
    xocert archive --games 400000 |
        expect 2 '' 'so its certificate is not written' xocert match --format json --no-check
}
