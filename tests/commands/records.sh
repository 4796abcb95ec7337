# shellcheck shell=bash
# Verifying SGF and PSQ. fixtures/records/ holds files by their verdict, and fixtures/records.txt
# their messages.

RECORDS=$FIXTURES/records

repeat() { yes "$2" | head -n "$1"; }

test_each_file_gets_its_message_and_place() {
    cd "$FIXTURES" || return
    xocert-verify records 2>&1 | expect 0 '' '' diff records.txt -
}

test_true_records_verify() { expect 0 '; games: ' '' xocert verify "$RECORDS/verified"; }

test_false_records_are_rejected() {
    expect 0 'as expected' '' xocert verify --expect rejected "$RECORDS/rejected"
}

test_the_content_decides_the_format() {
    cp "$RECORDS/verified/tournament.psq" a.sgf
    expect 0 'X wins on move 9' '' xocert verify a.sgf
}

test_utf16_is_read() {
    iconv -f ASCII -t UTF-16 "$RECORDS/verified/tournament.psq" | expect 0 'X wins' '' xocert verify
}

test_rule_overrides_the_records_own() {
    expect 0 '(exact rule, as asked)' '' xocert verify --rule exact "$RECORDS/verified/renju.sgf"
}

test_rule_can_change_the_verdict() {
    expect 1 '"rule":"freestyle","code":"wrong-result","move":11' '1 verified, 1 rejected' \
        xocert verify --rule freestyle --report json "$RECORDS/verified/match-runner.sgf"
}

test_rule_does_not_override_a_certificate() {
    xocert generate 15 5 9 |
        expect 0 '(freestyle rule, as the certificate claims' '' xocert verify --rule exact
}

test_an_unknown_rule_is_refused() {
    expect 2 '' '--rule must be freestyle, exact, renju, caro or exact-caro' xocert verify --rule go
}

test_rule_2_is_ambiguous() {
    echo '(;RU[2];B[aa])' >two.sgf
    expect 2 ":1:5: malformed: the record's rule is ambiguous" '' xocert verify two.sgf
    expect 0 '(exact rule, as asked)' '' xocert verify --rule exact two.sgf
}

test_a_denied_rule_is_unknown() {
    for ABOUT in non-standard 'Not standard' nonstandard non_free 'no renju'; do
        echo "(;RU[$ABOUT];B[aa])" | expect 0 "we don't know the record's" '' xocert verify
    done
    echo '(;RU[standard, not free];B[aa])' | expect 0 '(exact rule, as recorded)' '' xocert verify
}

black_wins() { echo "(;RE[$1];B[aa];W[ba];B[ab];W[bb];B[ac];W[bc];B[ad];W[bd];B[ae])"; }

test_a_true_result_is_judged_in_any_spelling() {
    for ABOUT in B+ b+r B Black 'BLACK + Time' 'Black wins' 'Black won by resignation' 1-0 '1 : 0' \
        黑胜 黑方胜 黒勝ち; do
        black_wins "$ABOUT" | expect 0 'to a11 (freestyle rule' '' xocert verify
    done
}

test_a_false_result_is_judged_in_any_spelling() {
    for ABOUT in W White White+R 'white wins' 0-1 白胜 白中盘胜; do
        black_wins "$ABOUT" | expect 1 'rejected: the stated result is O,' '' xocert verify
    done
    for ABOUT in 0 Draw B+Draw W+Draw Jigo 1/2-1/2 ½-½ 和棋; do
        black_wins "$ABOUT" | expect 1 'rejected: the stated result is draw,' '' xocert verify
    done
}

test_a_result_that_is_not_judged_is_mentioned() {
    for ABOUT in Void '?' 'Black resigns' "White won't" 1-1 0-10 Both; do
        black_wins "$ABOUT" | expect 0 "result '$ABOUT' was not judged (" '' xocert verify
    done
}

test_only_an_unknown_encoding_is_blamed_for_an_unknown_result() {
    black_wins 黑负 | iconv -f UTF-8 -t GBK >gbk.sgf
    expect 0 'was not judged: it may need --encoding' '' xocert verify gbk.sgf
    expect 0 'was not judged (' '' xocert verify gbk.sgf --encoding gbk
    black_wins 黑负 | expect 0 'was not judged (' '' xocert verify --encoding utf-8
    black_wins 黑负 | expect 0 'was not judged (' '' xocert verify
}

test_sgf_is_written_with_a_standard_result() {
    for ABOUT in 1-0=B+ 0-1=W+ X=B+ B=B+ 黑胜=B+ 'White + R=W+R' b+r=B+r B+Time=B+Time 1/2-1/2=0 draw=0 \
        Draw=Draw B+Draw=0 和棋=0 Void=Void '?=?'; do
        echo "(;RE[${ABOUT%=*}];B[hh])" | expect 0 "RE[${ABOUT#*=}]" '' xocert convert --to sgf
    done
    echo 'h8 i9 1-0' | expect 0 'RE[B+]' '' xocert convert --from moves --size 15 --to sgf
    black_wins 'Black resigns' |
        expect 0 'RE[?]' "SGF has no result 'Black resigns', so RE is '?'" xocert convert --to sgf
}

test_a_line_break_in_a_name_is_a_space() {
    printf '(;PB[Ana\r\nHorvat];B[hh])' | expect 0 '"black":"Ana Horvat"' '' xocert convert --to json
    echo "${OUT/Ana /Ana\\n}" | expect 0 'PB[Ana Horvat]' '' xocert convert --to sgf
}

test_a_psq_outcome_that_the_board_does_not_show_is_mentioned() {
    (psq_with_names a b && echo 0,Open) | expect 0 '; the record says 0 (' '' xocert verify
    (psq_with_names a b && echo 2,Open) | expect 0 'somebody won, which was not judged' '' xocert verify
    (psq_with_names a b && echo 3,Open) | expect 0 "result '3' was not judged" '' xocert verify
}

test_from_sgf_passes_over_text_and_says_so() {
    printf '%s\n' 'Subject: round 3 (CET)' '' "$(black_wins B+)" '-- ' 'the club' >mail
    expect 0 'X wins on move 9' '' xocert verify --from sgf mail
    expect 0 '; passed over 28 bytes of text around the game' '' xocert verify --from sgf mail
    cat mail mail | expect 0 '2 verified' '' xocert verify --from sgf
    echo 'Subject: Re[2]: B[hh] was bad (;-) (;B[aa])' | expect 0 'after 1 legal move' '' xocert verify --from sgf
    printf ' (;B[aa])\n\32' | expect 0 $'by default)\n' '' xocert verify --from sgf
}

test_from_sgf_passes_over_no_piece_of_a_game() {
    for ABOUT in '(;B[aa]);W[aa])' '(;B[aa])RE[W+])' 'see (GM[4]; B [aa]) (;B[aa])' '(;B[aa]) x (;'; do
        echo "$ABOUT" | expect 2 ': malformed: expected ' ... xocert verify --from sgf
    done
}

test_from_sgf_needs_a_game() {
    echo 'No game (sorry)' | expect 2 ... 'no certificate found' xocert verify --from sgf
}

test_variations_may_nest_deeply() {
    (echo '(;B[aa]' && repeat 300000 '(;C[]' && repeat 300001 ')') |
        expect 0 'after 1 legal move' '' xocert verify
}

test_a_comment_may_be_huge() {
    (echo '(;C[' && repeat 1000000 '\] x' && echo '];B[aa])') |
        expect 0 'after 1 legal move' '' xocert verify
}

slow_test_an_sgf_game_has_at_most_64_mib() {
    (printf '\n(;C[' && head -c 67108862 /dev/zero | tr '\0' x && echo '])(;GM[4])') >long.sgf
    expect 2 ':2:1: malformed: the game is longer than 64 MiB' 'after broken SGF' \
        xocert verify long.sgf
}

test_a_game_has_at_most_a_million_moves() {
    (echo 'Piskvorky 9x9, 0:0, 0' && repeat 1000001 1,1) >long.psq
    expect 2 ':1000002:4: malformed: the game has more than 1,000,000 moves' '' \
        xocert verify <long.psq
}

psq_with_names() { printf '%s\n' 'Piskvorky 15x15, 11:11, 0' 8,8,0 "$1" "$2" -1; }

test_a_damaged_psq_move_is_no_name() {
    for ABOUT in '"8,8,0"' '"8","8","0"' '(8,8)' '[8 8]' x8,8 I,9,0 l0,l0,0 x,8 8x8 8x8,0 8/8/0 \
        '8;8;0ms' 'move 8,8,0' '> 8,8,0' '8，8，0' $'\xc2\xa08,8,0' '“8,8,0”' $'\x018,8'; do
        psq_with_names "$ABOUT" b | expect 2 ':3:1: malformed: expected a move' \
            'after broken PSQ' xocert verify
        psq_with_names a "$ABOUT" | expect 2 ':4:1: malformed: expected a second' \
            'after broken PSQ' xocert verify
    done
}

test_a_psq_name_may_hold_numbers() {
    for ABOUT in homo-1 R2D2 7up v1.2.3 'AI 2.0' '#1' 'Li, 3d' 'Yixin 2018, v1, 64' 玩家1 张三,3; do
        psq_with_names "$ABOUT" b | expect 0 "\"black\":\"$ABOUT\"" '' xocert convert --to json
    done
}

test_a_psq_move_ends_with_its_time() {
    psq_with_names 9,9, b | expect 2 ":3:5: malformed: expected the move's time" \
        'after broken PSQ' xocert verify
    psq_with_names 9,9,0ms b | expect 2 ':3:6: malformed: expected the end of' \
        'after broken PSQ' xocert verify
}

test_blanks_may_end_a_psq_line() {
    psq_with_names 'a  ' $'b\t' | expect 0 '"black":"a","white":"b"' '' xocert convert --to json
}

test_from_psq_needs_the_header() {
    echo 8,8,0 | expect 2 ':1:1: malformed: expected a header' '' xocert verify --from psq
}

test_a_long_line_after_the_status_is_refused() {
    (psq_with_names a b && head -c 99999 /dev/zero) >wide.psq
    expect 2 ':6:1: malformed: the line is longer than 64 KiB' 'after broken PSQ' xocert verify wide.psq
}

test_a_comment_may_quote_the_start_of_a_game() {
    echo "(;C[(;GM[$(repeat 300 x)];B[aa])" | expect 0 'after 1 legal move' '' xocert verify
}

test_a_psq_line_has_a_limit() {
    (echo 'Piskvorky 9x9, 0:0, 0' && head -c 99999 /dev/zero) >wide.psq
    expect 2 ':2:1: malformed: the line is longer than 64 KiB' \
        'after broken PSQ' xocert verify <wide.psq
}

test_size_is_for_records_that_do_not_say() {
    echo '(;B[tt])' | expect 0 'verified: 20x21' '' xocert verify --size 20x21
    echo '(;PB[é];B[tt])' | expect 0 'verified: 20x20' '' xocert verify --size 20
    echo '(;SZ[9];B[aa])' | expect 0 'verified: 9x9' '' xocert verify --size 20
    expect 2 '' '--size: the number of columns must be' xocert verify --size 6x
}

test_k_and_gravity_are_for_records() {
    echo '(;SZ[3];B[ac];W[cc];B[ab])' >a.sgf
    expect 0 'X wins on move 3' '' xocert verify --k 2 --gravity a.sgf
    expect 1 'move 1' '' xocert verify --k 2 --gravity <<<'(;SZ[3];B[aa])'
    expect 2 '' 'renju needs K to be 5, found 4' xocert verify --k 4 --rule renju a.sgf
    xocert generate 5 4 16 >a.json
    expect 0 '--gravity is for records' '' xocert verify --gravity a.json
    expect 0 '--k is for records' '' xocert verify --k 5 a.json
}

test_a_text_that_may_lack_its_bracket_is_mentioned() {
    printf '(;B[aa]C[nice move\n;W[aa]\n)' | expect 0 "may lack its ']'" '' xocert verify
    printf '%s' '(;C[C:\games\]RE[W+R];B[aa])' | expect 0 "may lack its ']'" '' xocert verify
}

test_renju_with_its_fouls_denied_is_unclear() {
    for words in 'Renju (no fouls)' 连珠无禁手 'free renju'; do
        echo "(;RU[$words];B[hh])" | expect 2 '--rule' '' xocert verify
    done
}
