# shellcheck shell=bash

RECORDS=$FIXTURES/records

# leagues.sh tests the notes on what is dropped.
json_of() { xocert convert --to json "$RECORDS/verified/$1" 2>/dev/null; }
game_with_meta() { xocert generate 15 5 9 | sed "s/}\$/,\"meta\":{${1//\\/\\\\}}}/"; }

# To JSON

test_sgf_sizes_are_columns_then_rows() { expect 0 '"rows":13,"cols":9,' '' json_of rectangle.sgf; }
test_sgf_points_are_column_then_row() { expect 0 '"moves":[[13,1]]' '' json_of rectangle.sgf; }
test_capitals_follow_z() { expect 0 '"moves":[[1,1],[1,27]]' '' json_of capital-points.sgf; }

test_tt_is_a_cell_on_a_large_board() {
    expect 0 '"moves":[[20,20],[1,1]]' '' json_of tt-is-a-cell.sgf
}

test_an_escaped_bracket_ends_no_value() {
    expect 0 '"moves":[[1,1]]' '' json_of escaped-bracket.sgf
}

test_the_first_variation_is_the_game() {
    expect 0 '"moves":[[8,8],[9,8],[9,9]]' '' json_of variation.sgf
}

test_psq_moves_need_no_times() {
    expect 0 '"moves":[[13,9],[1,1]]' '' json_of no-times-rectangle.psq
}

test_a_name_may_hold_brackets() { expect 0 '"white":"[club]white"' '' json_of club-export.sgf; }

test_a_converted_record_verifies() {
    json_of club-export.sgf | expect 0 'X wins on move 9' '' xocert verify
}

test_latin_1_is_decoded() { expect 0 '{"black":"René","white":"é\\"}' '' json_of latin-1.sgf; }
test_shift_jis_is_decoded() { expect 0 '{"black":"ゾーン"}' '' json_of shift-jis.sgf; }

test_psq_names_and_event_are_kept() {
    expect 0 '{"black":"FIRST.zip","white":"SECOND.zip","event":"Freestyle15_1",' '' \
        json_of tournament.psq
}

test_the_seat_that_starts_is_black() {
    expect 0 '"black":"pbrain-black.exe"' '' json_of second-seat-starts.psq
}

# To SGF and PSQ

test_sgf_keeps_the_records_rules() {
    json_of says-go.sgf | expect 0 'RU[Japanese]' '' xocert convert --to sgf
}

test_sgf_keeps_a_resignation() {
    json_of resignation.sgf |
        expect 0 $'(;FF[4]GM[4]CA[UTF-8]SZ[15]RE[W+R]RU[0]\n;B[hh];W[ii])\n' '' \
            xocert convert --to sgf
}

test_psq_warns_that_it_loses_a_resignation() {
    json_of resignation.sgf |
        expect 0 $'9,9,0\n-1\n' 'such as a resignation' xocert convert --to psq
}

test_sgf_replaces_a_c1_control_character() {
    game_with_meta '"title":"a\u009bb"' | expect 0 'GN[a?b]' 'no control character' xocert convert --to sgf
}

test_a_result_or_rule_does_not_read_back_as_another() {
    game_with_meta '"result":"\u0005W+","rules":" 1"' |
        expect 0 'RE[?]RU[0]' 'SGF has no result' xocert convert --to sgf
}

test_a_round_trip_keeps_the_rule_and_the_records_result() {
    ending='unfinished after 11 legal moves: the board decided nothing'
    json_of match-runner.sgf | xocert convert --to sgf |
        expect 0 "$ending; the record says W+1 (exact rule" '' xocert verify
}

test_the_boards_result_wins_over_meta() {
    game_with_meta '"result":"W+R","title":"a\u001b]"' |
        expect 0 'GN[a?\]]RE[B+]' 'no control character' xocert convert --to sgf
}

test_a_psq_name_does_not_read_back_as_a_move() {
    game_with_meta '"black":"1,1,0","white":"a\n2,2"' |
        expect 0 $'\nplayer "1,1,0"\na\\u000a2,2\n-1\n' 'path of an engine' xocert convert --to psq
    expect 0 'X wins on move 9' '' xocert verify <<<"$OUT"
}

test_psq_warns_that_it_loses_the_exact_rule() {
    expect 0 'Piskvorky 15x15' '--rule exact' \
        xocert convert --to psq --index 2 "$RECORDS/verified/match-runner.sgf"
}

# Refusals

test_index_does_not_hide_an_earlier_fault() {
    expect 2 '' ':1:14: expected a property' \
        xocert convert --to sgf --index 2 "$RECORDS/malformed/games-after-junk.sgf"
}

test_psq_holds_one_game() {
    expect 2 '' 'choose with --index' xocert convert --to psq "$RECORDS/verified/match-runner.sgf"
}

test_an_index_past_the_end_is_refused() {
    expect 2 '' 'the last certificate is 2' \
        xocert convert --to sgf --index 3 "$RECORDS/verified/two-games.psq"
}

test_psq_holds_only_five_in_a_row() {
    xocert generate 9 4 9 |
        expect 2 '' 'only five in a row, and K is 4' xocert convert --to psq -o a
    expect_files .
}

test_sgf_holds_no_side_over_52() {
    xocert generate 53 5 9 |
        expect 2 '' 'no side over 52, and the board is 53x53' xocert convert --to sgf -o a
    expect_files .
}

test_sgf_holds_no_refutation() {
    xocert generate 9 5 8 | expect 2 '' 'SGF holds only games' xocert convert --to sgf
}

test_a_rejected_record_is_not_converted() {
    expect 1 '' 'rejected, and so not converted' \
        xocert convert --to json "$RECORDS/rejected/wrong-winner.sgf"
}

test_a_malformed_record_is_not_converted() {
    expect 2 '' 'pass.sgf:1:16: move 2 is a pass' \
        xocert convert --to json "$RECORDS/malformed/pass.sgf"
}

test_empty_input_is_an_error() { expect 2 '' 'no certificate found' xocert convert --to json; }
test_a_target_is_required() { expect 2 '' 'expected --to' xocert convert; }

# Notes

test_a_guess_of_latin_1_is_noted() {
    printf '(;RE[\xb0\xd7\xca\xa4];B[aa])' >gbk.sgf
    expect 0 ... 'taken for Latin-1' xocert convert --to sgf gbk.sgf
    expect 0 'RE[W+]' '' xocert convert --to sgf gbk.sgf --encoding gbk
    echo '(;PB[René];B[aa])' | expect 0 'PB[René]' '' xocert convert --to sgf
}

test_a_quoted_name_is_noted() {
    echo '(;PB[007];B[aa])' | expect 0 '"007"' 'a name is quoted' xocert convert --to psq
}

test_the_comments_of_a_move_list_are_noted() {
    printf '# Ann v Bob\nh8\n' |
        expect 0 ... 'comments are dropped' xocert convert --from moves --size 15 --to json
}

test_an_escape_after_a_foreign_letter_reads_back_in_one_way() {
    printf '(;RE[w\1\0\0\0h]\x7f\0\0\0\0\0\0\0]PW[\xba\xda\\\\];B[aa])' |
        xocert convert --to sgf -o out.sgf 2>notes
    expect 0 '"white":"ºÚ\\"' ... xocert verify --report json out.sgf
}

test_a_header_inside_a_text_does_not_break_a_psq() {
    echo '(;PB[a Piskvorky b Piskvorky 6x6]PW[Piskvorky 7x7]EV[c Piskvorky 8x8]RE[0];B[hh])' |
        expect 0 'a Piskvorky b Piskvorky\u00206x6' 'a name is quoted or escaped' xocert convert --to psq
    expect 0 '1 certificate: 1 verified' '' xocert verify <<<"$OUT"
}
