# shellcheck shell=bash
# shellcheck disable=SC2034 # ABOUT is read by fail
# Boards with no order of moves: how they are spelt, and what is said of them.

judge() { xocert verify --from board "$@"; }

# usage: unreachable BOARD REASON OPTIONS...
unreachable() {
    ABOUT=$1
    echo "$1" | tr ';' '\n' | expect 1 "board: $2" '' judge "${@:3}"
    echo "$1" | tr ';' '\n' | expect 0 '1 rejected' '' judge "${@:3}" --expect unreachable
}

# usage: reads_as_the_win TEXT OPTIONS...
reads_as_the_win() {
    ABOUT=$1
    printf '%b' "$1" | expect 0 '"board":["XXX","OO.","..."]' '' \
        xocert convert --from board --k 3 --to json "${@:2}"
}

# usage: malformed TEXT PLACE MESSAGE OPTIONS...
malformed() {
    ABOUT=$1
    printf '%b' "$1" | expect 2 "-:$2: malformed: $3" '' judge --k 3 "${@:4}"
}

THREES=.......O./........O/....X..../...X.X.../....X..../........./........./O......../.O.......

test_a_board_gets_the_result_of_a_game_that_leaves_it() {
    echo XXX/OO./... | expect 0 '"verdict":"verified","kind":"game","rows":3,"cols":3,"k":3,"t":5,"result":"X"' \
        ... judge --k 3 --report json
    echo XOX/XOO/OXX | expect 0 'a draw: move 9' '' judge --k 3
    echo ..... | expect 0 'unfinished after 0 legal moves' '' judge
    echo XXX/OO./... | xocert convert --from board --k 3 --to json |
        expect 0 'X wins on move 5' '' xocert-verify
}

test_an_unreachable_board_has_no_length_or_result() {
    echo XX./.../... | expect 1 '"cols":3,"k":3,"rule":"freestyle","code":"unreachable"' ... \
        judge --k 3 --report json
    echo XX./.../... | expect 1 '' 'not converted' xocert convert --from board --k 3 --to json
}

test_each_reason_names_its_cells() {
    unreachable XX./.../... 'X has 2 stones and O has 0, but X moves first' --k 3
    unreachable O../.../... 'X has 0 stones and O has 1' --k 3
    unreachable XXX/OOO/... "both players end the game, with X's line (1,1) to (1,3), and with O's line (2,1) to (2,3)" --k 3
    unreachable XXX/OO./O.. "play went on after X's line (1,1) to (1,3): X has 3 stones and O has 3, so O moved last" --k 3
    unreachable XX.XX/O.O.O "no one stone lies on all of X's line (1,1) to (1,2) and line (1,4) to (1,5)" --k 2
    unreachable XX.XX.XX.XX/.........../O.O.O.O.O.O/.........../O.......... \
        "no one stone lies on all of X's line (1,1) to (1,2), line (1,4) to (1,5), line (1,7) to (1,8) and 1 more" --k 2
    unreachable XXXX./O.O.O "whichever stone completed X's line (1,1) to (1,4), the game had ended" --k 2
    unreachable X.O/.../... 'a stone floats over a free cell, at (1,1) and (1,3)' --k 3 --gravity
    unreachable OXO../XXX.O "play went on after X's line (2,1) to (2,3): each stone that could" --k 3 --gravity
    unreachable X../O.. 'no order lets the players take turns: taking moves back always gets stuck, as at move 2, where O can take back none of the top stones, (1,1)' \
        --k 3 --gravity
    unreachable XXXXXX.OOOOO "both players end the game, with X's overline a1 to f1, and with O's line h1 to l1" --rule renju
}

test_a_run_may_have_been_a_line_on_the_way() {
    echo XXXXXX.OOOO.O | expect 0 'unfinished after 11' '' judge --rule exact
    echo XXXXXX.OOOO.O | expect 0 'O wins: X fouls at' '' judge --rule renju
    echo OXXXXXO.OO | expect 0 'unfinished after 9' '' judge --rule caro
    unreachable 'XXXXXX.OOOO.O;1 1' 'the last move is given as (1,1), but without it a run beside it' --rule exact
    unreachable OXXO 'no order avoids an earlier end: taking moves back always gets stuck, as at move 4, where O can take back none of its stones, a1 and d1' \
        --k 2 --rule caro
}

test_the_last_move_binds() {
    printf 'XXX\nOO.\n...\n1 2\n' | expect 0 ',[1,2]]' '' xocert convert --from board --k 3 --to json
    unreachable 'XO./.../...;1 1' 'the last move is given as (1,1), but X has 1 stone and O has 1, so O moved last' --k 3
    unreachable 'XO./.../...;3 3' 'the last move is given as (3,3), but that cell is free' --k 3
    unreachable 'XO./.../...;0 0' 'the last move is given as (0,0), but that is off the board' --k 3
    unreachable 'XXX/OO./XO.;3 1' "the last move is given as (3,1), but it doesn't complete X's line (1,1) to (1,3)" --k 3
    unreachable 'O../X.X;2 1' 'the last move is given as (2,1), but another stone lies on top' --k 3 --gravity
}

test_a_game_without_a_foul_is_preferred() {
    local cross=.......O./........O/....X..../...XXX.../....X..../........./........./O......../.O.......
    echo "$cross" | expect 0 'unfinished after 9' '' judge --rule renju
    printf '%s\n' "$cross" '4 5' | expect 0 '"result":"O","rule":"renju","foul":"double-three"' ... \
        judge --rule renju --report json
}

# No stone of a block of 3x3 can be its last without a double three.
test_a_foul_may_end_the_game_but_not_come_earlier() {
    local free=............... block=......XXX...... edge=O.O.O.O.O.O.O.O
    local one="$edge/$free/$free/$free/$free/$block/$block/$block/$free/$free/$free"
    echo "$one" | expect 0 'O wins: X fouls at' '' judge --rule renju
    unreachable "$one/$free/O.............." 'no order avoids an earlier end' --rule renju
    expect 0 'g8, h8, i8, g7, h7, i7, g6 and 2 more' '' echo "$OUT"
}

# Two blocks, one of which must have been a foul too early, among many stones that might excuse it.
slow_test_a_search_that_runs_out_says_so() {
    printf '%s\n' ..........O.O.. ...........OOX. ..XXX......XX.. ..XXX....O...O. ..XXX..O....O.. \
        .......O....... .......O......O .X...O.......OO ............... ....O.......... \
        X...O.....XXX.. O.........XXX.. OO.O.O....XXX.. ............... .......O....... |
        expect 2 '"code":"past-limit"' ... judge --rule renju --report json
    expect 0 'ran out of steps' '' echo "$OUT"
}

test_boards_as_people_print_them() {
    reads_as_the_win 'XXX\nOO.\n...\n'
    reads_as_the_win '\n\nxxx\r\noo_\r\n---\r\n\x1a'
    reads_as_the_win 'XXX\rOO.\r...'
    reads_as_the_win 'XXX/OO./.../\n'
    reads_as_the_win 'XXXOO....\n' --size 3
    reads_as_the_win '| X | X | X |\n| O | O | . |\n| . | . | . |\n'
    reads_as_the_win '+-+-+-+\n|X|X|X|\n+-+-+-+\n|O|O| |\n+-+-+-+\n| | | |\n+-+-+-+\n' --marks 'X,O, '
    reads_as_the_win 'XXX\nOO \n   \n1 3\n' --marks 'X,O, '
    reads_as_the_win "[['X' 'X' 'X']\n ['O' 'O' '.']\n ['.' '.' '.']]\n"
    reads_as_the_win '[\n  "XXX",\n  “OO.”,\n  "..."\n]\n'
    reads_as_the_win 'x,x,x,o,o,b,b,b,b\n' --size 3 --marks x,o,b
    reads_as_the_win '1;1;1\n2;2;0\n0;0;0\n;;\n' --marks 1,2,0 --size 3
    reads_as_the_win '[[1, 1, 1], [2, 2, 0], [0, 0, 0]]\n' --marks 1,2,0 --size 3
    reads_as_the_win '[[ 1.  1.  1.]\n [-1. -1. -0.]\n [ 0.  0.0E+00  0.00e+00]]\n' --marks 1,-1,0
    reads_as_the_win 'array([[1, 1, 1],\n [2, 2, 0],\n [0, 0, 0]], dtype=int8)\n' --marks 1,2,0
    reads_as_the_win 'tensor([[1, 1, 1],\n [2, 2, 0],\n [0, 0, 0]])\n' --marks 1,2,0
    reads_as_the_win '111\n22.\n...\n' --marks 1,2,.
    reads_as_the_win '● ● ●\n○ ○ +\n+ + +\n' --marks ●,○,+
}

test_a_broken_board_is_named_with_its_place() {
    malformed 'XXX\nO?.\n...\n' 2:2 "expected X, O, or '.', '_' or '-' for a free cell, found '?'"
    malformed 'XXX\nO/.\n...\n' 2:2 "expected X, O, or '.', '_' or '-' for a free cell, found '/'"
    malformed '1 0.1 0\n' 1:4 "expected one of the marks '1,2,0', found '.'" --marks 1,2,0
    malformed 'XXX\nOO\n...\n' 2:3 'row 2 has 2 cells, but row 1 has 3'
    malformed 'XXX/OO../...\n' 1:8 'row 2 has 4 cells, but row 1 has 3'
    malformed 'X|O|X\n | | \n' 2:6 "row 2 has 0 cells, but row 1 has 3; if a space is a free cell"
    malformed 'XXXOO...\n' 1:9 'the line has 8 cells, but --size needs 9' --size 3
    malformed 'XXX\nOO.\n' 1:1 'the board has 2 rows, but --size needs 3' --size 3
    malformed 'X..\n\n1 1\n' 3:1 'expected X, O'
    malformed 'X..\n1 1 1\n' 2:1 'expected X, O'
    echo XXX/OO./... | expect 2 '-:1:1: malformed: a 3x3 board has no room for 5 in a row: give --k' '' judge
}

test_a_list_of_rows_is_not_one_row() {
    local why='the cells are not all separated alike: a line that holds a list of rows needs --size'
    for text in '[[1,0],[0,2]]' '((1,0),(0,2))' '{{1,0},{0,2}}' '[ 1 0 ; 0 2 ]' '["10", "02"]' \
        '1 0  |  0 2' '10      02' '[[1],  [2]]'; do
        malformed "$text\n" 1:9 "$why" --marks 1,2,0
    done
    malformed '[[1,0,0,0],[0,0],[0,0,0]]\n' 1:13 'the cells are not grouped in the rows' --marks 1,2,0 --size 3
    malformed '[[1,0,0],[0,0,0]]\n' 1:11 'the cells are not grouped in the rows' --marks 1,2,0 --size 3x2
    malformed '[[[1,0,0],\n[0,0,0]],\n[[2,0,0],\n[0,0,0]]]\n' 3:3 'another list of rows' --marks 1,2,0
    reads_as_the_win 'XXX OO. ...\n' --size 3
    reads_as_the_win 'XX X\nOO .\n.. .\n'
    reads_as_the_win 'X X|X\nO O|.\n. .|.\n'
    malformed 'XX X,,O\n.. ..\n' 1:7 'an empty field is no cell'
    reads_as_the_win ' X X(X)\n O O .\n . . .\n'
    reads_as_the_win '[X][X][X]\n[O][O][.]\n[.][.][.]\n'
}

test_an_empty_field_is_not_dropped() {
    for text in 'X,,O' 'X;;O' 'X\t\tO' 'X||O' ' ,\tO' '| |O' 'X,,' 'X||'; do
        malformed "$text\n" 1:4 'an empty field is no cell'
    done
    malformed "['X', '', '']\n['', 'O', '']\n['', '', 'X']\n" 1:14 'an empty field is no cell'
    malformed 'X,O,X\n,,\nO,X,O\n' 2:3 'row 2 has 0 cells'
    malformed "['X', 'O', 'X']\n['', '', '']\n" 2:13 'row 2 has 0 cells'
    malformed '│X│O│X│\n│ │ │ │\n' 2:8 'row 2 has 0 cells'
    malformed '│X│ │O│\n' 1:6 'an empty field is no cell'
    reads_as_the_win '||X||X||X||\n||O||O||.||\n||.||.||.||\n' --size 3
}

test_padding_is_not_read_as_free_cells() {
    local why='the cells are not all separated alike: each space is a cell'
    malformed ' X | O | X \n   | O |   \n   |   |   \n' 1:5 "$why" --marks 'X,O, '
    malformed ' X | O | X \n' 1:5 "$why" --marks 'X,O, ' --size 3
    malformed "['X', 'O', ' ']\n" 1:8 "$why" --marks 'X,O, '
    reads_as_the_win '|XXX|\n|OO |\n|   |\n' --marks 'X,O, '
}

test_reading_goes_on_after_a_broken_board() {
    printf 'X?.\n...\n1 1\n\nX..\n...\n\nXO\nX\n\ntitle\nX../...\nXO./...\n' |
        expect 2 '6 certificates: 3 verified, 3 malformed' '' judge --k 3
    printf 'a,b,c,d,e,f,g,h,i\nX........\nX.\nXO.......\n' |
        expect 2 '4 certificates: 2 verified, 2 malformed' '' judge --k 3 --size 3
}

test_the_limits_of_a_board() {
    printf '%01001d\n' 0 | expect 2 'more than 1000 columns' '' judge --marks 1,2,0
    printf '.\n%.0s' {1..1001} | expect 2 '-:1001:2: malformed: the board has more than 1000 rows' '' judge
    expect 2 ... 'the line is longer than 16 MiB, so the rest is unread' judge --expect malformed /dev/zero
}

slow_test_a_board_that_never_ends() {
    { yes "$(printf '?%01000d' 0)" 2>closed || true; } |
        expect 2 ... 'the board is longer than 128 MiB, so the rest is unread' judge --expect malformed
}

test_the_options_must_fit() {
    expect 2 '' '--marks is only for --from board' xocert verify --marks 1,2,0
    for marks in 1,2 1,2,0,3 1,1,0 'X,O,'; do
        expect 2 '' '--marks must be three different marks' judge --marks "$marks"
    done
    expect 2 '' "use 'xocert verify'" xocert-verify --from board
    nm "$BUILD/xocert-verify" >verify-names
    nm "$BUILD/xocert" >names
    expect 0 xo_search_orders '' grep xo_search_orders names
    expect 1 '' '' grep -E 'xo_(search_orders|order_board|play_init)' verify-names
}

test_boards_are_never_guessed_and_folders_hold_txt() {
    mkdir boards
    echo X.... | tee boards/one.txt >boards/two.json
    expect 2 'others need --from' ... xocert verify boards/one.txt
    expect 0 '1 verified; 1 file passed over' '' judge boards
}

test_a_digest_is_of_the_board_as_read() {
    local text='{"board":["...","X.."],"cols":3,"gravity":true,"k":3,"kind":"board","last":[2,1],"rows":2,"rule":"exact"}'
    printf -- '- - -\nx - -\n2 1\n' | expect 0 "\"digest\":\"$(printf %s "$text" | sha256sum | cut -c-64)\"" ... \
        judge --k 3 --gravity --rule exact --strict --report json
}

test_a_baseline_holds_each_kind_of_verdict() {
    printf 'X../...\n\nXX./...\n\nX?.\n...\n\n' >boards.txt
    expect 2 '' ... into base judge --k 3 --strict --report json boards.txt
    expect 0 '3 certificates' '' judge --k 3 --strict --expect-from base boards.txt
    printf '.X./...\n\nX.X/...\n\nX?.\n..O\n' >boards.txt
    expect 1 '3 changed' '' judge --k 3 --strict --expect-from base boards.txt
}

test_forbidden_cells_in_each_report() {
    echo "$THREES" | expect 0 '; forbidden: e6' '' judge --rule renju --forbidden
    echo "$THREES" | expect 0 '"forbidden":[[4,5]]}' ... judge --rule renju --forbidden --report json
    echo "$THREES" | expect 0 $',message,forbidden\n' ... judge --rule renju --forbidden --report csv
    expect 0 $',"[[4,5]]"\n' '' echo "$OUT"
    echo "${THREES//O/.}" | expect 1 '"forbidden":[[4,5]]}' ... judge --rule renju --forbidden --report json
    echo X.... | expect 0 '"forbidden":[]}' ... judge --rule renju --forbidden --report json
    echo X.... | expect 0 '; forbidden: none' '' judge --rule renju --forbidden
    echo "$THREES" | expect 0 '(--forbidden is for renju)"}' ... judge --forbidden --report json
}

test_forbidden_cells_of_a_game() {
    set -- --from moves --size 15 --rule renju --forbidden
    echo g8 a1 i8 c1 h7 e1 h9 | expect 0 '; forbidden: h8' '' xocert verify "$@"
    echo g8 a1 i8 c1 h7 e1 h9 h9 | expect 1 '; forbidden: h8' '' xocert verify "$@"
    echo g8 a1 i8 c1 h7 e1 h9 h8 | expect 0 '; forbidden: none' '' xocert verify "$@"
    echo g8 a1 i8 c1 h7 e1 h9 h8 | expect 0 ' X  #  X ' '' xocert show "$@" --move 7
    xocert generate 3 2 8 | expect 0 '1 verified' '' xocert verify --forbidden
}

test_show_draws_any_board_that_was_read() {
    echo XXX/OOO/... | expect 1 $' 1 >X<>X<>X<\n 2 >O<>O<>O<\n 3  .  .  .\nthe board as it was read\n> < at fault' '' \
        xocert show --from board --k 3
    echo XXX/OOO/... | expect 2 '' 'none leaves this board' xocert show --from board --k 3 --move 0
    for board in "$THREES" "${THREES//O/.}"; do
        echo "$board" | xocert show --from board --rule renju --forbidden >picture || (($? == 1))
        expect 0 '# forbidden to X' '' cat picture
        expect 0 1 '' grep -c '^ 6 .*X.* # .*X' picture
    done
    for format in svg html; do
        echo XXX/OOO/... | xocert show --from board --k 3 --format $format >picture || (($? == 1))
        sed -n '/data-mark="at fault"/,/^<\/g>/p' picture | expect 0 6 '' grep -c '^<rect'
        echo "$THREES" | xocert show --from board --rule renju --forbidden --format $format |
            expect 0 1 '' grep -c 'data-mark="forbidden to X"'
    done
}

# usage: final_boards_verify SIZE K OPTIONS...
final_boards_verify() {
    xocert fixtures "$@" 2>notes | sed 's/.*"board":\[\([^]]*\)\].*/\1/; s|,|/|g' >boards.txt
    ABOUT=$* expect 0 "$(wc -l <boards.txt) verified" '' \
        sh -c 'xocert verify --from board boards.txt "$@" | tail -n 1' - --k "${@:2}"
}

test_the_final_boards_of_connect_four_verify() { final_boards_verify 6x7 4 --gravity; }

slow_test_the_final_boards_of_each_rule_verify() {
    for rule in freestyle exact renju caro exact-caro; do
        final_boards_verify 15 5 --rule $rule
        final_boards_verify 15 5 --rule $rule --gravity
    done
}
