# shellcheck shell=bash
# shellcheck disable=SC2034 # fail reads ABOUT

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
after move 5 of 5: X wins
[ ] last move   ( ) line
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

test_a_move_after_the_end_is_a_step_of_its_own() {
    local file=$REJECTED/early-line/anti-diagonal.json
    expect 1 $'move 10 of 10, O at (1,5), is not allowed: X has already won\n' '' xocert show "$file"
    expect 1 $'after move 9 of 10\n[ ] last move   ( ) line\n' '' xocert show "$file" --move 9
}

test_an_occupied_cell_is_marked() {
    expect 1 $' 4  .  .  . >O<\n' '' xocert show "$REJECTED/occupied/same-cell-twice.json" --move 4
}

test_an_illegal_move_is_named_and_the_one_before_is_innocent() {
    local file=$REJECTED/occupied/same-cell-twice.json
    expect 1 $' 1  X  X  .  .\n' '' xocert show "$file"
    expect 1 $'\nmove 4 of 5, O at (4,4), is not allowed\n> < at fault\n' '' xocert show "$file"
    expect 1 $' 4  .  .  .  O\nafter move 3 of 5\n[ ] last move\n' '' xocert show "$file" --move 3
    expect 1 'Move 4 of 5, O at (4,4), is not allowed' '' xocert show "$file" --format svg
    xocert show "$file" --format svg | expect 1 $'0\n' '' grep -c 'id="last"'
    xocert show "$file" --format svg --move 3 | expect 1 $'0\n' '' grep -c dasharray
    expect 2 '' 'the replay stops at move 4' xocert show "$file" --move 5
}

# From a text picture: each marked cell as ROW:COLUMN and its glyph, counting from the top left of
# what is drawn. Then the key.
marks_in_text() {
    awk '/^ +(1|a)  / && !top { top = NR; next }
         top && /^(after )?move |^a letter/ { top = -1; getline; print "/ " $0; exit }
         top { for (i = 4; i <= length; i += 3) {
                   glyph = sprintf("%-3s", substr($0, i, 3))
                   if (glyph !~ /^ [XO.a-z ] $/) printf "%d:%d%s ", NR - top, (i - 1) / 3, glyph } }' |
        tr -s ' '
}

test_each_code_marks_what_is_at_fault_and_nothing_else() {
    while IFS=';' read -r name marks kinds; do
        ABOUT=$name
        expect 1 ... '' xocert show "$REJECTED/$name.json"
        expect 0 '' '' test "$(marks_in_text <<<"$OUT")" = "$marks"
        expect 1 ... '' xocert show --format svg "$REJECTED/$name.json"
        expect 0 '' '' test "$(sed -n 's/<g data-mark="\(.*\)">/\1/p' <<<"$OUT" | paste -sd/)" = "$kinds"
        echo "${name%/*}" >>tested
    done <<'END'
wrong-length/one-move-short;1:1(X) 1:2[X] / [ ] last move ( ) line;line
off-board/row-zero;1:1> < / > < at fault;at fault
occupied/same-cell-twice;4:4>O< / > < at fault;at fault
floating/connect-four;4:4>.< / > < at fault;at fault
early-line/anti-diagonal;1:5>.< 3:5(X) 4:4(X) 5:3(X) 6:2(X) 7:1(X) / > < at fault ( ) line;line/at fault
early-foul/double-three;5:11 + 6:10(X) 7:7 + 7:8(X) 7:9(X) 7:10(X) 8:8(X) 15:1>.< / > < at fault + extends a three or four ( ) foul;foul/extends a three or four/at fault
no-final-line/run-does-not-wrap;2:1[X] / [ ] last move;
no-final-line/caro-shut-five;3:1|O| 3:2{X} 3:3{X} 3:4{X} 3:5{X} 3:6[X] 3:7|O| / [ ] last move | | shuts it { } no line;no line/shuts it
no-final-line/six-under-exact;1:1{X} 1:2{X} 1:3{X} 1:4[X] 1:5{X} 1:6{X} / [ ] last move { } no line;no line
wrong-result/other-player;1:1(X) 1:2[X] / [ ] last move ( ) line;line
wrong-result/overline-is-no-renju-win;7:1(X) 7:2(X) 7:3(X) 7:4[X] 7:5(X) 7:6(X) / [ ] last move ( ) foul;foul
board-mismatch/extra-stone;1:1(X) 1:2[X] 2:2>O< / > < at fault, as the stated board has it [ ] last move ( ) line;line/at fault, as the stated board has it
bad-refutation/block-off-board;2:3> < 2:4> < 3:3> < 3:4> < / > < at fault;at fault
END
    # The three codes of lookups have their cases below.
    printf '%s\n' contradiction missed-lookup wrong-lookup | sort -u - tested >codes
    expect_files "$REJECTED" "$(paste -sd' ' codes)"
}

test_a_block_far_off_the_board_is_drawn_at_its_edge() {
    refutation 2 2 2 4 cover '"blocks":[[999,0]]' |
        expect 1 $'       1  2\n 1     .  .\n 2     .  .\n   > <> <\n' '' xocert show
}

test_a_run_that_is_no_line_says_why() {
    in_each_format 1 'Five, but shut: b1 to f1 is no line, since the other player has both a1 and g1' \
        <"$REJECTED/no-final-line/caro-shut-five.json"
    in_each_format 1 'Six, but too long: (1,1) to (1,6) is no line, since a line has exactly 5' \
        <"$REJECTED/no-final-line/six-under-exact.json"
}

test_the_last_caption_says_how_the_game_ended() {
    while IFS='|' read -r name outcome; do
        ABOUT=$name expect 0 ": $outcome"$'\n' '' xocert show "$VERIFIED/$name.json"
        ABOUT=$name expect 0 ": $outcome</text>" '' xocert show "$VERIFIED/$name.json" --format svg
    done <<'END'
draw|a draw
unfinished|no win on the board
renju-foul|X fouls, so O wins
END
}

test_a_foul_is_explained() {
    in_each_format 0 'X at i9 is a foul: a double three' \
        'The three h9 to j9 is real: g9 makes it a straight four' <"$VERIFIED/renju-foul.json"
}

test_a_forbidden_block_is_explained() {
    in_each_format 0 'O threatens five at i9, and X may not block it' 'X at i9 would be a foul' \
        'The three j10 to h8 is real: k11' <"$VERIFIED/renju-forbidden-block.json"
}

test_a_seeming_foul_is_explained_down_to_the_barred_extension() {
    local file=$VERIFIED/renju-false-three.json
    in_each_format 0 'X at h8 is no foul' 'The three f8 to i8 is false' 'false three or four' \
        'X at g8 would be a foul: a double four' 'The four g8 to g5 makes five at g9' <"$file"
    expect 0 ' 9  .  .  .  .  .  .  + (X) .  .  .  .  .  .  .
 8  .  .  .  .  + {X}{!}[X]{X} +  .  .  .  .  .
 7  .  .  .  .  .  . :X: .' '' xocert show "$file"
    expect 0 $'\n  - X at (8,7) would be a foul' '' xocert show "$file" --coordinates numbers
}

test_an_extension_that_is_a_double_three_is_explained_in_turn() {
    echo f8 a1 i8 c1 h9 e1 h10 g1 g5 i1 g6 k1 e10 m1 d11 o1 h8 |
        xocert convert --from moves --size 15 --rule renju --to json |
        in_each_format 0 'X at h8 is no foul' 'X at g8 would be a foul: a double three' \
            'The three d11 to g8 is real: f9 makes it a straight four'
}

test_the_page_explains_200_moves_and_says_how_to_see_the_rest() {
    # Each player lays 5 stones with a gap, fills the gap, and so makes six: 101 times each.
    local row col
    for ((row = 1; row <= 202; row += 2)); do
        for col in 1 2 3 5 6 4; do
            printf '[%d,%d],[%d,%d],' $row "$col" $((row + 1)) $((col + 10))
        done
    done | sed 's/.*/[&[1,40]]/' >game
    expect 0 ... '' xocert show game --from moves --size 202x40 --rule exact -o page.html
    expect 0 $'200\n' '' grep -c 'Six, but too long' page.html
    expect 0 'For this one, use --move 1212 with text or SVG' '' grep 'explains only 200' page.html
}

test_the_manuals_picture_of_a_false_three_is_current() {
    xocert show "$VERIFIED/renju-false-three.json" --format svg |
        expect 0 '' '' cmp - "$SOURCE/docs/pictures/false-three.svg"
}

test_an_earlier_move_is_explained_too() {
    echo f8 a1 i8 c1 h9 e1 h10 g1 g5 g4 g6 k1 g7 m1 h8 o1 >game
    local show=(xocert show game --from moves --size 15 --rule renju)
    expect 0 'X at h8 is no foul' '' "${show[@]}" --move 15
    expect 0 $'[ ] last move\nverified' '' "${show[@]}"
}

test_a_rejected_game_is_still_written() {
    expect 1 '' '' xocert show "$REJECTED/occupied/same-cell-twice.json" -o a.svg
    expect 0 '' '' test "$(grep -c 'data-mark="at fault"' a.svg)" = 1
}

test_each_format_says_rejected() {
    for file in "$REJECTED"/*/*; do
        for format in text svg html; do
            expect 1 ... '' xocert show --format $format "$file"
            [[ ${OUT,,} == *rejected:* ]] || fail "$file as $format doesn't say 'rejected:'"
        done
    done
}

slow_test_each_format_says_verified() {
    for file in "$VERIFIED"/* "$FIXTURES"/records/verified/*; do
        for format in text svg html; do
            expect 0 ... '' xocert show --format $format --index 1 "$file"
            [[ ${OUT,,} == *verified:* ]] || fail "$file as $format doesn't say 'verified:'"
        done
    done
}

test_malformed_input_writes_no_file() {
    expect 2 '' ":1:1: expected '{'" \
        xocert show "$FIXTURES/certificates/malformed/syntax/not-an-object.json" -o a.svg
    expect_files .
}

# usage: FILE | in_each_format STATUS WORDS...
# Looks for the words in what a reader sees, wherever the lines break.
in_each_format() {
    local format words
    cat >claim
    for format in text svg html; do
        ABOUT=$format expect "$1" '' '' xocert show claim --format $format -o picture
        sed "s/<[^<>]*>/ /g; s/&#39;/'/g" picture | tr -s '\n ' ' ' >seen
        for words in "${@:2}"; do
            ABOUT=$format expect 0 "$words" '' cat seen
        done
    done
}

# Proofs

refutation() {
    echo '{"format":"xocert/1","kind":"refutation","rows":'"$1"',"cols":'"$2"',"k":'"$3"',"t":'"$4"',
           "reason":"'"$5"'"'"${6:+,$6}"'}'
}

test_a_cover_shows_its_blocks() {
    cover | expect 0 ' 1  .  a  a
 2  b  *  a
 3  b  b  .
a letter is a 2x2 block, * is in several, and . is left over
' '' xocert show
}

test_a_cover_has_no_moves() { cover | expect 2 '' '--move is for games' xocert show --move 1; }

test_svg_draws_each_block() {
    cover | xocert show --format svg | expect 0 $'2\n' '' grep -c '<rect x.*rx='
}

test_a_cover_is_argued_to_its_conclusion() {
    cover | in_each_format 0 'freestyle games only' 'every cell touches the other three' \
        'Of any three stones in a block, two belong to one player' 'counted more than once' \
        '2 × 2 blocks + 2 cells left over = 6 stones' \
        'needs 7 stones with no line. That is more than 6' \
        'So no freestyle game on this board is won on move 8.'
}

test_a_key_has_only_what_the_cover_has() {
    cover | xocert show --format svg | expect 0 $'3\n' '' grep -cE '>(a 2×2|a cell|blocks that) '
    xocert generate 4 2 10 | xocert show --format svg |
        expect 0 $'1\n' '' grep -cE '>(a 2×2|a cell|blocks that) '
}

test_a_draw_has_its_own_conclusion() {
    refutation 2 2 2 4 cover '"result":"draw","blocks":[[1,1]]' |
        in_each_format 0 'Can 2 in a row on 2×2 be drawn?' \
            'A draw fills the board, so it needs 4 stones with no line. That is more than 2' \
            'So no freestyle game on this board is drawn.'
}

test_each_other_reason_is_argued() {
    xocert generate 3x4 6 9 | in_each_format 0 'A row of this board has 4 cells, and a column has 3' \
        'a diagonal has at most 3' 'runs off the board' 'this board is won on move 9.'
    xocert generate 15 5 7 | in_each_format 0 'X has 4 stones and O has 3' 'is X, on move 9'
    xocert generate 3x4 3 13 | in_each_format 0 '3 × 4 = 12 cells' 'no game lasts until move 13'
    xocert generate 4x2 4 8 | in_each_format 0 'a whole column' 'last stone came on move 7'
    refutation 2 2 2 4 forced-line | in_each_format 0 'any two cells touch'
}

test_a_line_that_is_too_long_crosses_the_edge() {
    xocert generate 2x3 4 5 | expect 0 $'(X)(X)(X)|(X)\n   .  .  . |\n' '' xocert show
    xocert generate 3x2 4 5 | expect 0 $'  (X) .\n  ------\n  (X)\n' '' xocert show
}

test_a_proof_that_needs_no_board_has_none_and_so_no_limit() {
    xocert generate 1000 5 8 | in_each_format 0 'this board is won on move 8.'
    expect 1 $'0\n' '' grep -c '<svg' picture
}

test_a_weak_cover_is_argued_up_to_the_step_that_fails() {
    refutation 2 3 2 7 cover '"blocks":[[1,1],[1,1]]' |
        in_each_format 1 'each time it is listed' '2 × 2 blocks + 2 cells left over = 6 stones' \
            'needs 6 stones with no line. That is not more than 6'
}

test_a_false_proof_has_no_conclusion() {
    for file in "$REJECTED"/bad-refutation/*; do
        in_each_format 1 'It proves nothing either way' <"$file"
        ABOUT=$file expect 1 $'0\n' '' grep -c 'So no freestyle' seen
    done
    in_each_format 1 'fails here' <"$REJECTED/bad-refutation/cover-with-k-3.json"
    expect 1 $'0\n' '' grep -c 'at most 2 stones' seen
}

# Lookups

test_lookups_are_labelled_and_say_that_shifts_wrap() {
    in_each_format 0 'A shift wraps round' 'Lookup 1: verdict -1, from' 'Match 1,' \
        '1 down, 2 right:' 'the query' 'Lookup 2: ? (no game' <"$VERIFIED/matches.json"
}

test_an_unknown_board_has_the_archives_boards_to_compare() {
    in_each_format 0 'No shift of a board below is the query' <"$VERIFIED/matches.json"
    xocert archive --seed 1 --size 4x5 --matches 9 --queries 20 | xocert match --format json |
        in_each_format 0 'The verifier replayed them all' 'Here are the first 12' \
            "Compare it with the archive's boards, under lookup"
    expect 0 $'1\n' '' grep -c 'Here are the first' picture
}

test_a_wrong_shift_is_drawn_as_it_really_falls() {
    expect 1 '   game 2                   another board          The query
   O  X  X    2  1  3  ->  (O) O  X           !=  >X< O >O<
   O  X (O)   4  5  6       X  O  X                X >X<>O<
' '' xocert show "$REJECTED/wrong-lookup/wrong-shift.json"
}

test_only_the_false_lookup_is_marked() {
    in_each_format 1 'Lookup 1: verdict' 'Lookup 2, as claimed: ?' \
        'False: this game does shift onto it' <"$REJECTED/missed-lookup/shifted-board.json"
    in_each_format 1 "False: that game's verdict is -1, not 1" 'Lookup 2, not checked' \
        <"$REJECTED/wrong-lookup/wrong-verdict.json"
    in_each_format 1 'False: the archive has no such game' <"$REJECTED/wrong-lookup/no-such-game.json"
    in_each_format 1 'False: a shift goes 0 to 1 down and 0 to 2 right' \
        <"$REJECTED/wrong-lookup/shift-wraps-in-8-bits.json"
}

test_a_contradiction_is_a_pair_of_games() {
    expect 1 '   Match 1, game 2          Match 1, game 3
   verdict -1               verdict 0
   O  X  X    2  1  3       O  X  X    2  1  3
' '' xocert show "$REJECTED/contradiction/repeated-game.json"
    in_each_format 1 'two games leave the same board' 'gives them -1 and 0' 'Lookup 1, not checked' \
        <"$REJECTED/contradiction/repeated-game.json"
}

# Titles and names

test_a_record_names_its_players_event_and_result() {
    echo '(;GM[4]CA[UTF-8]SZ[9]PW[שלום]PB[山田]EV[Club cup]RE[W+R];B[aa];W[bb])' |
        in_each_format 0 'X (black)' 山田 'O (white)' שלום 'Club cup' 'recorded result'
    expect 0 $'X (black): 山田\nO (white): שלום\nevent: Club cup\nrecorded result: W+R\n' '' \
        xocert show claim
}

test_a_winning_seat_is_not_passed_off_as_a_player() {
    printf 'Piskvorky 15x15, 11:11, 0\n1,1,0\nAna\nBo\n-1\n2,Cup\n' |
        in_each_format 0 "recorded result" "a win, but the file doesn't say whose"
}

test_a_recorded_draw_is_called_one() {
    printf 'Piskvorky 15x15, 11:11, 0\n1,1,0\nAna\nBo\n-1\n0,Cup\n' |
        expect 0 $'recorded result: Draw\n' '' xocert show
}

test_a_name_stays_text() {
    game | sed 's|}$|,"meta":{"white":"<script>\\nverified: \\u001b[2J\\u202e"}}|' >named.json
    expect 0 $'O (white): <script>\\u000averified: \\u001b[2J\\u202e\n' '' xocert show named.json
    expect 0 '>&#60;script&#62;&#10;verified:' '' xocert show named.json --format svg
    xocert show named.json --format html | expect 0 $'1\n' '' grep -c '<script>'
}

test_svg_cuts_a_long_name_short() {
    game | sed 's|}$|,"meta":{"black":"'"$(printf 'W%.0s' {1..900})"'"}}|' |
        xocert show --format svg | grep WWW >lines
    expect 0 $'3\n' '' grep -c . lines
    expect 0 'W&#8230;</text>' '' tail -1 lines
}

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
