# shellcheck shell=bash
# --from moves and --to moves. tests/test_move_lists.c has the round trips.

WIN='h8 a1 h9 a2 h10 a3 h11 a4 h12'
WON='X wins on move 9, h12 to h8'

gomoku() { xocert verify --from moves --size 15 "$@"; }
four() { xocert verify --from moves --size 6x7 --k 4 --gravity "$@"; }
wide() { xocert verify --from moves --size 6x12 --k 4 --gravity "$@"; }

# usage: reads_as LINE MOVES OPTIONS...
reads_as() {
    printf '%b' "$1" | xocert convert --from moves --to json "${@:3}" 2>notes | tr -d ' \n' |
        ABOUT=$1 expect 0 "\"moves\":$2" '' cat
}

# usage: refuses COMMAND, with rows of LINE|COLUMN|CAUSE as input
refuses() {
    while IFS='|' read -r text column cause; do
        printf '%b\n' "$text" | ABOUT=$text expect 2 "-:1:$column: malformed: $cause" '' "$1"
    done
}

test_letters_count_rows_from_the_bottom() {
    reads_as 'a1 i9 o15\n' '[[15,1],[7,9],[1,15]]' --size 15
    reads_as 'a1 z2\n' '[[3,1],[2,26]]' --size 3x26
    reads_as 'a1\n' '[[15,1]]' --size 15 --origin 0
    echo "$WIN" | expect 0 "$WON" '' gomoku
    echo h8 i9 h9 | expect 0 'unfinished after 3 legal moves' '' gomoku
}

test_pairs_give_the_row_first() {
    reads_as '[[1,2],[3,9]]\n' '[[1,2],[3,9]]' --size 3x9
    reads_as ' [ [0, 1] , [2,\t8] ] ,\n' '[[1,2],[3,9]]' --size 3x9 --origin 0
    reads_as '[[1,27]]\n' '[[1,27]]' --size 27 --origin 1
    reads_as '[]\n' '[]' --size 15
}

test_stones_stack_in_their_columns() {
    for text in 4473 '4 4 7 3' '4,4, 7,3' '4473,,' '4\t4\t7\t3' '4;4;7;3;'; do
        reads_as "$text\n" '[[6,4],[5,4],[6,7],[6,3]]' --size 6x7 --gravity
    done
    reads_as '0060\n' '[[6,1],[5,1],[6,7],[4,1]]' --size 6x7 --gravity --origin 0
    reads_as '19\n' '[[6,1],[6,9]]' --size 6x9 --gravity
    reads_as '12 1 12\n' '[[6,12],[6,1],[5,12]]' --size 6x12 --gravity
    reads_as '12,\n' '[[6,12]]' --size 6x12 --gravity
    reads_as '12 ,X\n' '[[6,12]]' --size 6x12 --gravity
    reads_as '7\n' '[[6,7]]' --size 6x12 --gravity
}

test_a_list_as_people_save_it() {
    for text in 'h8i9h10\n' 'H8 I9 H10\n' 'h8\ti9\th10\t\n' 'h8, i9,h10 ,,,\n' 'h8;i9;h10\r\n' \
        'h8 i9 h10' '\xEF\xBB\xBFh8 i9 h10\r' '# 1,2\n\n  # x\r\n h8i9 h10\n\n#' 'h8 i9 h10\n\x1A'; do
        reads_as "$text" '[[8,8],[7,9],[6,8]]' --size 15
    done
    printf '%s\r\n' "$WIN" | iconv -t UTF-16 | expect 0 "$WON" '' gomoku
    printf '%s\r\n' "$WIN" | iconv -t UTF-16LE | expect 0 "$WON" '' gomoku --encoding utf-16le
    printf '\xEF\xBB\xBF%s\n' '# one' h8 '# two' h9 | expect 0 '2 verified' ... gomoku
    printf '%s\n' '#NEW!' '#Why?,,' '#ID,MOVES' '#!,' h8 | expect 0 '1 certificate: 1 verified' '' gomoku
}

test_a_list_as_people_paste_it() {
    while read -r text; do
        printf '%b\n' "$text" | ABOUT=$text expect 0 'X wins on move 9' '' gomoku
    done <<'END'
1. h8 a1 2. i8 a3 3. j8 a5 4. k8 a7 5. l8
1.h8 2.a1 3.i8 4.a3 5.j8 6.a5 7.k8 8.a7 9.l8 1-0
1)\th8\ta1\t2)\ti8\ta3\t3)\tj8\ta5\t4)\tk8\ta7\t5)\tl8
h8_a1_i8_a3_j8_a5_k8_a7_l8
"h8","a1","i8","a3","j8","a5","k8","a7","l8",,,
["h8","a1","i8","a3","j8","a5","k8","a7","l8"]
"[""h8"",""a1"",""i8"",""a3"",""j8"",""a5"",""k8"",""a7"",""l8""]",X
“h8 a1 i8 a3 j8 a5 k8 a7\xC2\xA0l8”
h8\ta1\ti8\ta3\tj8\ta5\tk8\ta7\tl8\t\t\tX\t
\th8 a1 i8 a3 j8 a5 k8 a7 l8
\t\nh8\ta1\ti8\ta3\tj8\ta5\tk8\ta7\tl8
,,,\n"","";\n"# one, two",,\nh8,\ta1,\ti8,\ta3,\tj8,\ta5,\tk8,\ta7,\tl8
[(8,8),(1,1),(8,9),(1,3),(8,10),(1,5),(8,11),(1,7),(8,12)]
END
    echo '[3,2,3,2,3,2,3]' | expect 0 'X wins on move 7' '' four --origin 0
    reads_as '\t[\t[\t3,2\t]\t]' '[[3,2]]' --size 6x7
    reads_as '[3,2]' '[[6,3],[6,2]]' --size 6x7 --gravity
    reads_as '(3,2)' '[[3,2]]' --size 6x7
    reads_as '[12]' '[[6,12]]' --size 6x12 --gravity
    echo ',,' | expect 2 ... 'no certificate found' gomoku
}

test_an_empty_cell_is_never_skipped() {
    refuses gomoku <<'END'
h8\ta1\t\tj8|7|a cell is empty
h8,,i9|4|a cell is empty
h8__i9|4|a cell is empty
,a1,j8|1|a cell is empty
\ta1\tj8|2|a cell is empty
\ta1\t\t|2|a cell is empty
\ta1\tX|2|a cell is empty
[\ta1\tj8]|3|a cell is empty
"h8" "" "j8"|10|a cell is empty
["h8","","j8"]|9|a cell is empty
[[8,8],]|7|a cell is empty
[[,8]]|3|a cell is empty
1. h8 a1 2. a3 3. j8|16|the numbers don't fit the moves
1. ,a1,2. i8|5|a cell is empty
1. ,a1|5|a cell is empty
1. h8,a1,2. ,a3|13|a cell is empty
1. h8 a1 i8|10|the numbers don't fit the moves
2. i8 a3|1|the numbers don't fit the moves
END
    refuses four <<<'4,,4|3|a cell is empty'
}

test_a_tab_is_an_indent_unless_tabs_part_the_cells() {
    for text in '\th8' '\t\th8\n\t\n' ' \th8 X' '\th8,,' '\t(8,8)' '\t1.\th8\t2.\ti9'; do
        printf '%b\n' "$text" | xocert convert --from moves --size 15 --to moves 2>notes |
            ABOUT=$text expect 0 h8 '' cat
    done
    reads_as '\t4\n' '[[6,4]]' --size 6x7 --gravity
}

test_a_swap_or_a_pass_is_named() {
    refuses gomoku <<'END'
1. d11 e13 2. e14 white 3. -- d10|19|'white' is a swap of colours
1. d11 e13 2. -- d10|15|'--' is a pass
h8i9PASS|5|'PASS' is a pass
["h8","swap"]|8|'swap' is a swap
END
    printf '%s\n' '4 pass' 'd1 black' | expect 0 '2 cert' '' four --expect unsupported
}

test_lines_of_one_move_each_get_one_warning() {
    printf '%s\n' h8 i9 h9 j9 | expect 0 '4 verified' 'a line is a whole game' gomoku
    expect 0 $'1\n' '' grep -c warning <<<"$ERR"
    printf '%s\n' h8 'h8 i9' h9 | expect 0 '3 verified' '' gomoku
}

test_the_recorded_result_is_judged() {
    for word in X x 1-0; do
        echo "$WIN $word" | expect 0 "$WON (freestyle" '' gomoku
    done
    for word in O 0-1 draw Draw 1/2-1/2; do
        echo "$WIN, $word," | expect 1 "$WON; the record says $word " '' gomoku
    done
    echo "[${WIN// /,},'0-1']" | expect 1 'the stated result is O' '' gomoku
    echo '1212121 0-1' | expect 1 'the stated result is O' '' four
    echo '1 2 1 2 1 2 1 o' | expect 1 'the stated result is O' '' four
    echo 'a1 o' | expect 0 'the record says o' '' four
    echo '[[8,8]] 0-1' | expect 0 '"0-1"' '' xocert convert --from moves --size 15 --to json
}

test_illegal_moves_are_the_verifiers_to_reject() {
    printf '%s\n' p1 a16 a0 '[[0,1]]' '[[1,-1]]' | expect 0 '5 cert' ... gomoku --expect off-board
    printf '%s\n' 8 0 48 | expect 0 '3 cert' ... four --expect off-board
    echo '1 1001' | expect 1 'O plays (6,1001) on move 2, outside' '' wide
    echo h8 h8 | expect 1 'move 1 took that cell' '' gomoku
    echo "$WIN b1" | expect 0 ... '' gomoku --expect early-line
    echo 4444444 | expect 1 'X drops a stone on move 7, but column 4 is full' '' four
    echo d1 d2 d3 d4 d5 d6 d7 | expect 1 'column d is full' '' four
    echo '[[6,4],[0,4]]' | expect 1 'O plays (0,4) on move 2, outside' '' four
    printf '%s\n' a2 '[[5,1]]' | expect 0 '2 cert' ... four --expect floating
}

test_the_rule_is_the_users() {
    echo h8 i10 j10 i11 j9 i12 h9 i13 i14 o15 i9 | expect 0 'double three' '' gomoku --rule renju
}

test_a_bad_line_gets_its_place_and_cause() {
    refuses gomoku <<'END'
h8 i h9|4|expected a move like 'h8', or a result as the last word, found 'i'
h8 i 9|4|expected a move like 'h8'
h8 99|4|expected a move like 'h8'
h8 X i9|4|expected a move like 'h8'
h8i9X|5|expected a move like 'h8'
h8 X O|4|expected a move like 'h8'
h8 # note|4|expected a move like 'h8'
h8 2-0|4|expected a move like 'h8'
h8 i9 o|7|this may be a column with no row
h99999999999|2|the move's row must be from 0 to 1000000000
draw|1|a result must follow its moves
#N/A,i9,h9|1|expected moves like h8 i9
"#REF!",i9|2|expected moves like h8 i9
#WERT!;i9|1|expected moves like h8 i9
"#ЗНАЧ!";i9|2|expected moves like h8 i9
#NOM?\ti9|1|expected moves like h8 i9
,#one|1|a cell is empty
[h8,X] O|5|expected a move like 'h8'
[h8,X|6|expected ']'
-h8|1|expected moves like h8 i9
''|3|expected moves like h8 i9
8,8 7,9|1|numbers are columns, which need --gravity
[8,8]|2|numbers are columns
[[8,8]|7|expected ']', found the end of the line
[[8,8],h8]|8|expected a pair like [8,8]
h8 (7,9)|5|expected a move like 'h8'
[[8,8],[]]|9|expected a pair
[h8 i9)|7|expected ']', found ')'
(8,8]|5|expected ')'
[[8-8]]|3|expected moves like
[[8x8]]|4|expected ',' after the move's row
[[h8,i9]]|6|expected ']'
"h8 i9|1|this quote is not closed
'h8' 'i9|6|this quote is not closed
1.|3|expected moves like
1. h8 i9 2.|12|expected a move like 'h8'
1. h8 i9 2. 1-0|13|expected a move like 'h8'
99999999999. h8|1|the move's number must be from
[[8,99999999999]]|5|the move's column must be from
[[8,8,8]]|7|expected ']'
[[8,x]]|5|expected the move's column
[[8,8]] [[7,9]]|9|expected a result or the end of the line
h\x008\x00|2|found a zero byte
END
}

test_ambiguous_columns_are_refused() {
    refuses four <<'END'
44 53|4|digits that are run together are mixed with separate ones
4 12 3|3|separate digits are mixed with ones that are run together
4,4 5,3|5|commas or other marks part only some of the numbers
6,4;5,4|5|commas or other marks part only some of the numbers
6;4,5;4|5|commas or other marks part only some of the numbers
4 4,5|5|commas or other marks part only some of the numbers
44d1|3|expected a column
4 d1|3|expected a column
6_4 5_4|5|commas or other marks part only some of the numbers
"6,4","5,4"|8|commas or other marks part only some of the numbers
(6,4)|1|this may be one cell or two moves
1.0,2.0|1|this may be a move's number and a column, or one number with a fraction
a1 44|4|expected a move like 'h8'
4 -1|3|expected a column
44 1-1|4|expected a column
END
    refuses wide <<'END'
12|1|with ten or more columns, these digits may be one move or several
4453 X|1|with ten or more columns
1 99999999999|3|the move's column must be from 0 to 1000000000
END
    echo a1 | expect 2 '-:1:1: malformed: letters name only 26 columns' '' \
        xocert verify --from moves --size 3x27
}

test_the_line_after_a_bad_one_is_read() {
    for ending in '\n' '\r\n' '\r'; do
        printf "%s$ending" '# games' 'h8 ?' '' '[[1,' "$WIN" |
            ABOUT=$ending expect 2 "-#3: verified: 15x15, 5 in a row: $WON" '' gomoku
        expect 0 $'-:2:4\n-:4:5\n' '' cut -d: -f1-3 <<<"$OUT"
    done
}

repeated() { head -c "$2" /dev/zero | tr '\0' "$1"; }

slow_test_limits() {
    local most=$((16 * 1024 * 1024))
    { printf h8 && repeated ' ' $((most - 2)); } | expect 0 verified '' gomoku
    for first in h '#'; do
        { printf %s $first && repeated 8 $most && printf '\n%s\n' "$WIN"; } |
            expect 2 $'-:1:1: malformed: the line is longer than 16 MiB\n-#2: verified' '' gomoku
    done
    expect 2 'the line is longer than 16 MiB' 'the rest is unread' gomoku /dev/zero
    repeated 4 1000001 | expect 2 '-:1:1000001: malformed: the game has more than 1,000,000' '' four
}

# usage: ask TEXT ANSWER
# The time limit is only so that a program that waits for more can't hang the tests.
ask() {
    printf '%b' "$1" >&3
    read -r -t 60 answer <&4 || fail "no answer to ${1@Q}"
    expect 0 "$2" '' echo "$answer"
}

test_each_line_is_answered_before_the_next_is_written() {
    mkfifo questions answers
    for first in '4\n' '4\r' '44\n' '4\r\n' '\xEF\xBB\xBF4\n'; do
        for file in - /dev/stdin; do
            { four --report json $file || (($? == 2)); } <questions >answers 2>errors &
            exec 3>questions 4<answers
            ask "$first" '"verdict":"verified"'
            ask '4 ?\r\n' '"line":2,"column":3'
            ask '\n# a comment\n1212121 X\r' 'X wins on move 7'
            for bad in '\0\n' '\x1A\n' '\xEF\n' '\xE2\x80\r' '[\n'; do
                ask "$bad" '"verdict":"malformed"'
            done
            ask '4444444\n' '"code":"off-board"'
            exec 3>&-
            wait $!
            exec 4<&-
        done
    done
}

test_a_list_is_never_guessed_and_needs_a_size() {
    echo "$WIN" | expect 2 "malformed: expected '{'" ... xocert verify --size 15
    for command in verify show 'convert --to json'; do
        # shellcheck disable=SC2086 # the command has several words
        expect 2 '' '--from moves needs --size' xocert $command --from moves
    done
    expect 2 '' '--origin is only for --from moves and --from rec' xocert verify --origin 0
    expect 2 '' '--origin must be' gomoku --origin 2
    echo '# nothing' | expect 2 ... 'no certificate found' gomoku
}

test_folders_are_searched_only_for_the_named_format() {
    mkdir games
    echo "$WIN" >games/a.txt
    echo 8,8,0 >games/b.rec
    expect 2 ... 'ends in .json, .jsonl, .ndjson, .sgf or .psq' xocert verify games
    xocert generate 15 5 9 >games/c.json
    expect 0 'c.json: verified' ... xocert verify games --size 15
    expect 0 'a.txt: verified' ... gomoku games
    expect 0 'b.rec: verified' ... xocert verify games --from rec --size 15
}

rewrite() { xocert convert --from moves --to moves "$@"; }

test_what_is_written() {
    printf '%s\n' '[[8,8],[1,15]]' 'H8I9 1-0' '[] draw' | expect 0 $'h8 o15\nh8 i9 1-0\n[] draw\n' \
        $'read it back with --from moves --size 15\n' rewrite --size 15
    echo '[[0,26],[1,0]]' | expect 0 $'[[1,27],[2,1]]\n' $'--size 5x27 --rule caro\n' \
        rewrite --size 5x27 --rule caro --origin 0
    echo d1 d2 g1 o | expect 0 $'447 O\n' $'--size 6x7 --k 4 --gravity\n' \
        rewrite --size 6x7 --k 4 --gravity
    printf '%s\n' 'a1 j1' j1 i1 | expect 0 $'1 10\n10,\n9\n' ... rewrite --size 6x10 --gravity
}

test_writing_says_what_it_drops() {
    echo '(;PB[Ann]RE[W+R];B[hh])' | expect 0 $'h8 O\n' 'without its reason' xocert convert --to moves
    expect 0 "no place for the players' names" '' echo "$ERR"
    echo '(;RE[Void];B[hh])' | expect 0 $'h8\n' 'drops a recorded result' xocert convert --to moves
    xocert generate 15 5 9 | sed 's/^{/{"meta":{"result":"W+R"},/' |
        expect 0 ... 'that the board contradicts' xocert convert --to moves
    expect 0 '' '' test "${OUT//[XO]/}" = "$OUT"
    xocert generate 3 2 8 | expect 2 '' 'a move list holds only games' xocert convert --to moves
}

test_each_naming_is_written_and_read() {
    local corners='[[1,1],[7,9],[15,15]]'
    while IFS='|' read -r options text; do
        read -ra options <<<"--coordinates $options"
        echo '(;B[aa];W[ig];B[oo])' | expect 0 "$text"$'\n' "${options[*]}"$'\n' \
            xocert convert --to moves "${options[@]}"
        reads_as "$text" "$corners" --size 15 "${options[@]}"
    done <<END
numbers|$corners
letters|a15 i9 o1
letters-no-i|a15 j9 p1
letters-from-top|a1 i7 o15
index|1 99 225
index --origin 0|0 98 224
END
    echo 44 | expect 0 $'d1 d2\n' ... rewrite --size 6x7 --gravity --coordinates letters
    echo h8 | expect 0 $'113\n' ... rewrite --size 15 --coordinates index
    echo '[[1,26]]' | expect 0 $'[[1,26]]\n' 'more columns than letters' \
        rewrite --size 26 --coordinates letters-no-i
}

test_a_move_must_fit_the_naming() {
    echo h8 i9 | expect 2 '-:1:4: malformed: there is no column i' '' gomoku --coordinates letters-no-i
    echo a1 | expect 2 'letters name only 25 columns' '' \
        xocert verify --from moves --size 26 --coordinates letters-no-i
    echo 8,8 7,9 | expect 2 'part only some' '' gomoku --coordinates index
    echo 8 h8 | expect 2 "expected a cell's index" '' gomoku --coordinates index
    for index in 0 226; do
        echo $index | expect 1 "X plays $index on move 1, outside" '' gomoku --coordinates index
    done
}

test_sgf_gets_a_result_in_its_own_words() {
    echo 'h8 i9 O' | expect 0 'RE[W+]' '' xocert convert --from moves --size 15 --to sgf
}

test_a_list_without_from_gets_a_hint() {
    echo h8 i9 | expect 2 'others need --from' 'skipped' xocert verify
}
