# shellcheck shell=bash

REJECTED=$FIXTURES/certificates/rejected
VERIFIED=$FIXTURES/certificates/verified

game() { xocert generate 4 3 5; }
cover() { xocert generate 3 2 8; }
two_games() { printf '4 3 5\n3 3 5\n' | xocert generate; }
game_with_markup() { game | sed 's|}$|,"meta":{"title":"</title><script>\\u001b[2J\&"}}|'; }

test_a_game_marks_its_line_and_last_move() {
    game | expect 0 '    1  2  3  4
 1  O (X) O  .
 2  . [X] .  .
 3  . (X) .  .
 4  .  .  .  .
after move 5 of 5   [ ] last move   ( ) line
verified: 4x4, 3 in a row: X wins on move 5, (1,2) to (3,2)
' '' xocert show
}

test_move_shows_an_earlier_position() {
    game | expect 0 $' 1 [O] X  .  .\n 2  .  .  .  .\n' '' xocert show --move 2
}

test_move_0_is_the_empty_board() { game | expect 0 $' 1  .  .  .  .\n' '' xocert show --move 0; }

test_a_move_past_the_end_is_refused() {
    game | expect 2 '' 'no position after move 6: the game ends at move 5' xocert show --move 6
}

test_a_cover_shows_its_blocks_and_its_sum() {
    cover | expect 0 ' 1  .  a  a
 2  b  *  a
 3  b  b  .
a letter is a 2x2 block, * is in several, and . is left over
2 × 2 blocks + 2 cells left over = 6 stones at most; move 8 needs 7 before it
' '' xocert show
}

test_a_cover_has_no_moves() { cover | expect 2 '' '--move is for games' xocert show --move 1; }

test_svg_draws_each_block() {
    cover | xocert show --format svg | expect 0 $'2\n' '' grep -c '<rect x.*rx='
}

test_an_early_line_is_marked() {
    expect 1 $' 3  .  .  .  . >X< .  .\n 4  .  .  . (X) .  .  .\n' '' \
        xocert show "$REJECTED/early-line/anti-diagonal.json"
}

test_an_occupied_cell_is_marked() {
    expect 1 $' 4  .  .  . >O<\n' '' xocert show "$REJECTED/occupied/same-cell-twice.json" --move 4
}

test_a_mismatched_cell_is_marked() {
    expect 1 '>.<' '' xocert show "$REJECTED/board-mismatch/extra-stone.json"
}

test_a_rejected_game_is_still_written() {
    expect 1 '' '' xocert show "$REJECTED/occupied/same-cell-twice.json" -o a.svg
    expect 0 '' '' test "$(grep -c dasharray a.svg)" = 1
}

test_each_format_says_rejected() {
    for file in "$REJECTED"/*/*; do
        for format in text svg html; do
            expect 1 ... '' xocert show --format $format "$file"
            [[ ${OUT,,} == *rejected:* ]] || fail "$file as $format doesn't say 'rejected:'"
        done
    done
}

test_each_format_says_verified() {
    for file in "$VERIFIED"/* "$FIXTURES"/records/verified/*; do
        for format in text svg html; do
            expect 0 ... '' xocert show --format $format --index 1 "$file"
            [[ ${OUT,,} == *verified:* ]] || fail "$file as $format doesn't say 'verified:'"
        done
    done
}

test_a_false_lookup_is_shown_as_a_claim() {
    expect 1 'Query 2, as claimed: ?' '' \
        xocert show "$REJECTED/missed-lookup/shifted-board.json" --format svg
}

test_lookups_as_text() { expect 0 'Query 2: ? (no game' '' xocert show "$VERIFIED/matches.json"; }

test_lookups_as_svg() {
    expect 0 'Query 1: verdict -1, from' '' xocert show "$VERIFIED/matches.json" --format svg
}

test_malformed_input_writes_no_file() {
    expect 2 '' ":1:1: expected '{'" \
        xocert show "$FIXTURES/certificates/malformed/syntax/not-an-object.json" -o a.svg
    expect_files .
}

# Titles

test_text_escapes_control_characters() {
    game_with_markup | expect 0 $'title: </title><script>\\u001b[2J&\n' '' xocert show
}

test_svg_escapes_markup() {
    game_with_markup | expect 0 '<title>&#60;/title&#62;&#60;script&#62;\u001b[2J&#38;</title>' '' \
        xocert show --format svg
}

test_html_has_only_its_own_script() {
    game_with_markup | xocert show --format html | expect 0 $'1\n' '' grep -c '<script>'
}

test_the_files_ending_chooses_the_format_in_any_case() {
    game | expect 0 '' '' xocert show --title 'A & B' -o a.HTML
    expect 0 '<h1>A &#38; B</h1>' '' cat a.HTML
}

# Limits

test_text_shows_every_certificate() {
    two_games | expect 0 $'(3,2)\n\n    1  2  3\n' '' xocert show
}

test_svg_holds_one_certificate() {
    two_games | expect 2 '' 'choose with --index' xocert show --format svg
}

test_text_holds_100_columns() {
    xocert generate 101 3 5 | expect 2 '' '101 columns, and a text picture holds 100' xocert show
}

test_html_holds_40000_cells() {
    xocert generate 201 3 5 |
        expect 2 '' '201x201, and SVG and HTML hold 40,000 cells' xocert show -o a.html
    expect_files .
}

test_svg_holds_200_lookups() {
    xocert archive --queries 201 | xocert match --format json |
        expect 2 '' '201 lookups, and SVG and HTML hold 200' xocert show --format svg
}

test_stones_are_numbered_on_a_board_of_31() {
    xocert generate 31 5 9 | xocert show --format svg |
        expect 0 '>1</text>' '' grep -A1 'id="numbers"'
}

test_stones_are_not_numbered_on_a_board_of_32() {
    xocert generate 32 5 9 | xocert show --format svg |
        expect 0 $'\n</g>' '' grep -A1 'id="numbers"'
}
