# shellcheck shell=bash

test_a_game_verifies() {
    xocert generate 5 4 16 | expect 0 '5x5, 4 in a row: O wins on move 16' '' xocert verify
}

test_text_is_the_board_and_the_last_move() {
    expect 0 $'OOOOX\nXXXOO\nOO.XX\nXX...\n.....\n1 4\n' '' xocert generate 5 4 16 --format text
}

test_text_for_no_game_is_nemoguce() {
    expect 0 $'nemoguce\n' '' xocert generate --format=text 2 2 4
}

test_a_leading_zero_is_not_octal() { expect 0 '"rows":10,' '' xocert generate 010 3 5; }

test_a_board_may_be_a_rectangle() {
    xocert generate 6x7 4 20 | expect 0 '6x7, 4 in a row: O wins on move 20' '' xocert verify
}

test_input_may_have_a_byte_order_mark_and_loose_spacing() {
    printf '\357\273\2772 2 4\r\n\r\n 2\t2  3 ' |
        expect 0 $'nemoguce\nOX\nX.\n2 1\n' '' xocert generate --format text
}

test_output_without_a_seed_never_changes() {
    cd "$FIXTURES/frozen/xocert-1" || return
    xocert generate <generated.txt | expect 0 '' '' cmp - generated.jsonl
}

# Bad questions

test_empty_input_is_an_error() { expect 2 '' "standard input has no 'N K T' line" xocert generate; }

test_two_values_are_too_few() {
    expect 2 '' 'expected the three values N K T, found 2' xocert generate 5 4
}

test_n_has_a_limit() {
    expect 2 '' 'N must be from 1 to 1000, found 1001' xocert generate 1001 4 9
}

test_a_board_needs_columns() {
    expect 2 '' 'the number of columns must be from 1 to 1000, found 0' xocert generate 3x0 4 9
}

test_k_is_at_least_2() { expect 2 '' 'K must be from 2 to 1000, found 1' xocert generate 5 1 9; }

test_a_negative_t_is_not_an_option() {
    expect 2 '' 'T must be from 1 to 999999999, found -1' xocert generate 5 4 -1
}

test_t_does_not_wrap_in_64_bits() {
    expect 2 '' 'T must be from 1 to 999999999' xocert generate 5 4 18446744073709551632
}

test_t_is_a_whole_number() {
    expect 2 '' "T must be a whole number, found '1.0'" xocert generate 5 4 1.0
}

test_an_unknown_format_is_refused() {
    expect 2 '' "--format must be json or text, found 'svg'" xocert generate 5 4 16 --format svg
}

test_an_option_cannot_be_shortened() {
    expect 2 '' "unknown option '--form'" xocert generate 5 4 16 --form text
}

test_an_option_needs_its_value() { expect 2 '' '-o needs a value' xocert generate 5 4 16 -o; }

test_a_bad_line_stops_after_the_earlier_answers() {
    printf '2 2 4\n5 4\n' | expect 2 $'nemoguce\n' \
        "standard input:2:4: expected T in a line 'N K T', found the end of the line" \
        xocert generate --format text
}

test_a_fourth_value_is_refused() {
    echo 5 4 16 7 | expect 2 '' ':1:8: expected the end of the line' xocert generate
}

test_commas_get_a_hint() {
    echo 5,4,16 | expect 2 '' 'put spaces between N, K and T' xocert generate
}

test_endless_input_is_refused_at_once() {
    expect 2 '' ':1:1: expected N' xocert generate </dev/zero
}

# Output files

test_an_output_file_is_all_that_is_left() {
    expect 0 '' '' xocert generate 5 4 16 -o a.json
    expect 0 $'verified\n' '' xocert verify a.json
    expect_files . a.json
}

test_bad_input_keeps_the_old_file() {
    echo old >a
    printf '5 4 16\nx\n' | expect 2 '' ':2:1: N must be a whole number' xocert generate -o a
    echo old | expect 0 '' '' cmp - a
    expect_files . a
}

test_a_failed_write_keeps_the_old_file() {
    echo old >a
    expect 2 '' 'cannot write a: File too large' with_file_limit 1 xocert generate 99 3 999 -o a
    echo old | expect 0 '' '' cmp - a
    expect_files . a
}

test_an_output_file_keeps_its_link_and_mode() {
    touch a
    chmod 640 a
    ln -s a b
    expect 0 '' '' xocert generate 2 2 4 -o b
    expect 0 '' '' test -L b
    expect 0 -rw-r----- '' ls -l a
}

test_dev_stdout_is_added_to_and_not_replaced() {
    expect 0 $'first\nnemoguce\n' '' \
        sh -c 'echo first; xocert generate 2 2 4 --format text -o /dev/stdout'
}

test_a_missing_folder_is_an_error() {
    expect 2 '' 'cannot write no/a: No such file' xocert generate 5 4 16 -o no/a
}

test_a_full_standard_output_is_an_error() {
    expect 2 '' 'cannot write to standard output' into /dev/full xocert generate 5 4 16
}

test_a_full_output_file_is_an_error() {
    expect 2 '' 'cannot write /dev/full: No space' xocert generate 5 4 16 -o /dev/full
}

# Seeds

test_the_largest_seed_is_recorded() {
    expect 0 '"meta":{"seed":"18446744073709551615"}' '' \
        xocert generate 5 4 16 --seed 18446744073709551615
}

test_a_seed_does_not_wrap() {
    expect 2 '' "found '18446744073709551616'" xocert generate 5 4 16 --seed 18446744073709551616
}

test_a_seed_is_not_negative() { expect 2 '' "found '-1'" xocert generate 5 4 16 --seed -1; }

test_a_seed_leaves_a_refutation_true() {
    xocert generate 2 2 4 --seed 0 | expect 0 'no freestyle game is won on move 4' '' xocert verify
}

test_seeded_games_are_the_same_on_every_platform() {
    printf '%s\n' '15 5 41' '30 4 900' '15 2 121' '15 3 225' '100 3 10000' |
        xocert generate --seed 7 | expect 0 $'2321327616 100411\n' '' cksum
}

test_searched_games_are_the_same_on_every_platform() {
    {
        xocert generate 15 5 41 --careful --count 3
        xocert generate 6x7 4 42 --gravity
        xocert generate 15 5 200 --rule renju --seed 7
        xocert generate 9 3 --result draw --seed 7
    } | expect 0 $'932492290 4914\n' '' cksum
}

test_a_count_gives_the_games_of_seeds_in_a_row() {
    for seed in 7 8 9; do xocert generate 15 5 41 --seed "$seed"; done >each
    xocert generate 15 5 41 --seed 7 --count 3 | expect 0 '' '' cmp - each
}

test_a_count_starts_at_seed_0() {
    xocert generate 5 4 16 --seed 0 >first
    xocert generate 5 4 16 --count 1 | expect 0 '' '' cmp - first
}

test_a_count_does_not_wrap() {
    expect 0 '"seed":"18446744073709551615"' '' \
        xocert generate 3 3 5 --seed 18446744073709551614 --count 2
    expect 2 '' 'runs past the last seed' xocert generate 3 3 5 --seed 18446744073709551614 --count 3
}

# Draws and searches

test_a_draw_needs_no_t() {
    xocert generate 3 3 9 --result draw >given
    xocert generate 3 3 --result draw | expect 0 '' '' cmp - given
    expect 0 'a draw: move 9' '' xocert verify given
}

test_a_draw_fills_the_board() {
    expect 2 '' 'a draw fills the 3x3 board, so T must be 9, found 8' \
        xocert generate 3 3 8 --result draw
}

test_a_draw_is_refuted_for_k_2() {
    xocert generate 3 2 --result draw |
        expect 0 '"t":9,"result":"draw","message":"3x3, 2 in a row: no freestyle game is drawn' ... \
            xocert verify --report json
}

test_a_freestyle_refutation_answers_for_gravity_too() {
    xocert generate 6x7 4 6 --gravity |
        expect 0 'no freestyle game is won on move 6' '' xocert verify
}

test_a_freestyle_refutation_does_not_answer_for_another_rule() {
    xocert generate 4 2 10 --rule exact | expect 0 'O wins on move 10' '' xocert verify
    expect 2 '' 'found no exact game won on move 6. This proves nothing' \
        xocert generate 15 5 6 --rule exact
}

slow_test_a_search_that_finds_nothing_writes_nothing() {
    expect 2 '' 'found no careful freestyle game won on move 5. This proves nothing' \
        xocert generate 3 3 5 --careful --format text -o answer
    expect 1 '' '' test -e answer
}

test_a_search_past_its_limit_does_not_start() {
    expect 2 '' "doesn't start if T times K is over 5000000" xocert generate 1000 6 900000 --gravity
}

test_renju_is_five_in_a_row() {
    expect 2 '' 'renju needs K to be 5, found 4' xocert generate 15 4 20 --rule renju
}

test_rule_freestyle_keeps_the_seeds_games() {
    xocert generate 15 5 41 --seed 7 >plain
    xocert generate 15 5 41 --seed 7 --rule freestyle --result win | expect 0 '' '' cmp - plain
}
