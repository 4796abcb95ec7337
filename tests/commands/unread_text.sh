# shellcheck shell=bash
# Reading goes on after a broken game, and each command says what it has not read.
# ../test_damaged_games.c tries every kind of damage.

test_sgf_goes_on_after_a_broken_game() {
    echo '(;B[hh]!)(;B[hh];W[hh])(;B[aa])' |
        expect 2 '3 certificates: 1 verified, 1 rejected, 1 malformed' \
            'after broken SGF, skipped from line 1, column 1 to line 1, column 10' xocert verify
}

test_a_variation_of_a_broken_game_is_no_game() {
    for ABOUT in '(;B[aa]!C[:) \] :)];W[bb](;B[cc])(;B[dd]))' '?;B[aa];W[bb](;B[cc])(;B[dd]))'; do
        echo "$ABOUT(;B[hh])" | expect 2 '2 certificates: 1 verified, 1 malformed' \
            'after broken SGF' xocert verify --from sgf
    done
}

test_games_that_were_taken_for_variations_are_said_to_be_skipped() {
    echo '(;B[hh](;B[aa])' | expect 2 "expected '(' or ')' after a variation" \
        'skipped from line 1, column 1 to the end' xocert verify
}

test_a_comment_that_was_cut_swallows_no_game() {
    echo '(;B[hh]C[good(;B[aa];W[aa])' | expect 2 ":1:9: malformed: the value of C has no closing" \
        'skipped from line 1, column 1 to the end' xocert verify
}

test_a_psq_name_that_was_cut_swallows_no_game() {
    local header='Piskvorky 15x15, 11:11, 0'
    for ABOUT in "Ana|Bo$header" "Ana|Bo|-1|1,Op$header"; do
        tr '|' '\n' <<<"$header|8,8,0|$ABOUT" | expect 2 '1 verified, 1 malformed' '' xocert verify
        expect 0 'expected a line break before the next game' '' echo "$OUT"
    done
}

test_a_bracket_too_many_hides_no_certificate() {
    xocert generate 2 2 3 -o good.json
    echo "[1,[$(<good.json)]]" | expect 2 '1 verified, 2 malformed' '' xocert verify
}

test_what_lies_within_a_value_past_a_limit_is_said_to_be_skipped() {
    printf '{"a":%s,"b":[[[[[[[[[[[[[[[[' "$(xocert generate 2 2 3)" |
        expect 2 '16 levels of nesting' 'skipped from line 1, column 1 to the end' xocert verify
}

test_a_command_that_stops_says_that_the_rest_is_unread() {
    printf '%s\n' '(;B[hh]!)' '(;B[aa])' >two.sgf
    echo '(;B[])' >one.sgf
    expect 2 '' 'two.sgf: stopped there, so the rest was not read' xocert show two.sgf
    expect 2 '' 'two.sgf: stopped there, so the rest was not read' xocert convert two.sgf --to json
    expect 2 '' '1 more file not read' xocert convert one.sgf two.sgf --to json
    expect 1 '' '' grep 'the rest' <<<"$ERR"
}

test_convert_and_show_mention_text_that_is_passed_over() {
    printf '%s\n' '(;B[hh])' 'Piskvorky 15x15, 11:11, 0' 8,8,0 >mixed
    local note='passed over 27 bytes of text around the game'
    expect 0 "$note" '' xocert verify --from sgf mixed
    expect 0 "$note" '' xocert show --from sgf mixed
    expect 0 '"moves":[[8,8]]' "note: mixed: $note" xocert convert --from sgf mixed --to json
}

test_a_limit_that_ends_the_reading_is_an_error() {
    head -c 99999 /dev/zero >wide.rec
    expect 2 ... 'longer than 64 KiB, so the rest is unread' \
        xocert verify --from rec --size 15 --expect malformed wide.rec
}

slow_test_a_search_that_gives_up_is_an_error_in_every_format() {
    for ABOUT in json sgf psq moves; do
        expect 2 ... 'so the rest is unread' \
            xocert verify --from "$ABOUT" --size 15 --expect malformed /dev/zero
    done
}

slow_test_a_game_after_a_line_of_200_mib_is_not_lost_in_silence() {
    head -c 1M /dev/zero | tr '\0' a | gzip >part.gz
    { printf 'part.gz %.0s' {1..200} | xargs cat && printf '\nh8\n' | gzip; } >long.gz
    expect 2 ... 'so the rest is unread' xocert verify --from moves --size 15 --expect malformed long.gz
    expect 2 '' 'so the rest is unread' xocert convert --from moves --size 15 --to json --keep-going long.gz
}
