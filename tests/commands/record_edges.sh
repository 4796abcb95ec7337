# shellcheck shell=bash
# Corners of the readers of records.

test_a_utf8_name_survives_beside_one_in_an_unknown_encoding() {
    printf 'Piskvorky 9x9, 0:0, 0\n1,1\nname\x95\n黑方\n' | xocert convert --to sgf |
        expect 0 'PW[黑方]' '' cat
}

test_a_rec_with_no_moves_is_refused_when_it_counts_from_zero() {
    printf 'one\ntwo\n' | expect 2 ":3:1: malformed: expected a move 'column,row,milliseconds'" ... \
        xocert verify --from rec --size 9 --origin 0
}

slow_test_the_search_for_a_game_after_a_broken_one_has_an_end() {
    { echo '(;GM[4]?'; head -c 135000000 /dev/zero | tr '\0' x || true; } 2>/dev/null |
        expect 2 ":1:8: malformed: expected a property" ... xocert verify
    expect 0 $'1\n' '' grep -c malformed: <<<"$OUT"
}

test_the_reading_that_sees_a_move_beats_one_that_sees_a_name() {
    printf '(;GM[4]C[黑\\]PW[\xb0\\\xe9];B[aa])' | expect 0 'after 1 legal move' '' xocert verify
}

test_a_latin_1_name_and_a_shift_jis_comment_hide_no_move() {
    printf '(;GM[4]PW[[\xe9];B[aa]C[\x95\\])' | expect 0 'after 1 legal move' '' xocert verify
}

test_a_value_goes_on_for_255_bytes_after_an_unescaped_bracket() {
    printf '(;GM[4]PB[a]%0255d];B[aa])' 0 | expect 0 'after 1 legal move' '' xocert verify
}

test_a_variation_starts_with_a_node() {
    echo '(;GM[4](B[aa]))' | expect 2 ":1:9: malformed: expected ';' after '('" \
        'after broken SGF' xocert verify
}
