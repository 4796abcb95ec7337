# shellcheck shell=bash
# --from rec

rec() { xocert verify --from rec --size 20 "$@"; }

# usage: reads_as TEXT JSON [OPTIONS...]
reads_as() {
    printf '%b' "$1" | xocert convert --from rec --size 20 --to json "${@:3}" 2>notes | tr -d ' \n' |
        ABOUT=$1 expect 0 "$2" '' cat
}

test_the_column_comes_first_with_names_or_without() {
    for text in 'a\nb\n1,2,0\n3,20,15\n' '1,2,0\n3,20,15\n' '1,2\n3,20' 'a\rb\r1,2,0\r3,20,0\r7\r' \
        '\xEF\xBB\xBFa\r\nb\r\n\r\n1, 2, 0\r\n3,20,0\r\n-1\r\n\x1A' '1,2,0\n3,20,0\n48213'; do
        reads_as "$text" '"moves":[[2,1],[20,3]]' --origin 1
    done
    printf '%s\n' 1,1,0 | iconv -t UTF-16 | expect 0 'after 1 legal move' '' rec
}

test_it_counts_from_0() {
    reads_as 'a\nb\n0,0,5\n0\n' '"moves":[[1,1]]'
    reads_as '0,1,0\n2,19,0\n' '"moves":[[2,1],[20,3]]'
    reads_as '0,1,0\n2,19,0\n' '"moves":[[2,1],[20,3]]' --origin 0
    echo 20,0,0 | expect 1 'X plays u20 on move 1, outside' '' rec
    echo 0,0,0 | expect 0 $'1\n' ... xocert convert --from rec --size 20 --to moves --coordinates index
}

test_the_names_are_kept_and_the_number_is_no_result() {
    reads_as '7up\npbrain-2.exe\n1,1,0\n0\n' '"meta":{"black":"7up","white":"pbrain-2.exe"}'
    reads_as '\xBA\xDA\nb\n1,1,0\n' '"black":"黑"' --encoding gbk
    printf '\xBA\xDA\nb\n1,1,0\n' |
        expect 2 '-:1:1: malformed: expected text in utf-8' '' rec --encoding utf-8
}

test_a_game_is_judged() {
    printf '%s\n' a b {0..3},{0,1},0 4,0,0 >game.rec
    expect 0 'X wins on move 9, a20 to e20' '' rec game.rec
    expect 1 'X plays (0,0) on move 1, outside' '' rec game.rec --origin 1
    echo 2147483647,2147483647 | expect 1 'outside' '' rec --origin 0
}

test_no_damaged_move_is_passed_over() {
    while IFS='|' read -r text place cause; do
        printf '%b' "$text" | ABOUT=$text expect 2 "-:$place: malformed: $cause" '' rec
    done <<'END'
8;8;0\n9;9;0\n7,7,0\n|1:1|expected a name, or a move
"8,8,0"\n"9,9,0"\n7,7,0\n|1:1|expected a name, or a move
a\n8.8.0\n9,9,0\n|2:1|expected a second name
a\n8,8,0\n9,9,0\n|2:1|expected a second name
a\nb\nc\n8,8,0\n|3:1|expected a move
a\nb\n|3:1|expected a move 'column,row,milliseconds', found the end of the text
a\nb\n8,8,0\n9 9 0\n|4:1|expected a move
a\nb\n8,8,0\n9,x,0\n|4:3|expected the move's row
a\nb\n8,8,0\n990\n7,7,0\n|5:1|expected nothing more after a line with one number
a\nb\n8,8,0\na\nb\n9,9,0\n|4:1|expected a move
a\nb\n8,8,0\n9,1|4:4|the text ends inside a move
a\nb\n8,8,0\n20|4:1|the text may end inside a move
a\nb\n8,8,0\n0|4:1|the text may end inside a move
Piskvorky 20x20, 11:11, 0\n8,8,0\n|2:1|expected a second name
END
}

test_rec_is_only_read_and_only_when_named() {
    echo 8,8,0 | expect 2 "malformed: expected '{'" ... xocert verify --size 20
    expect 2 '' '--from rec needs --size' xocert verify --from rec
    expect 2 '' "--to must be json, sgf, psq or moves, found 'rec'" xocert convert --to rec
    expect 2 ... 'no certificate found' rec /dev/null
}
