# shellcheck shell=bash
# Records that aren't ASCII. tests/test_record_encodings.c has the random ones.

RECORDS=$FIXTURES/records
FIVE=';B[aa];W[ba];B[ab];W[bb];B[ac];W[bc];B[ad];W[bd];B[ae]'
TWO_GAMES='malformed: two games are possible, since where a value ends depends on the encoding: name it with --encoding'

# Text with \xNN for a byte, and \x5c for a backslash.
bytes() { printf '%b' "$@"; }
names() { xocert convert --to json "$@"; }

# What names the encoding

test_the_label_may_follow_the_name() {
    expect 0 '"black":"Клуб"' '' names "$RECORDS/verified/charset-after-name.sgf"
    bytes '(;PB[\x95\x5c]CA[Shift_JIS])' | expect 0 '"black":"表"' '' names
}

test_a_label_that_fits_wins_over_utf8() {
    expect 0 '"black":"一"' '' names "$RECORDS/verified/gb2312-is-also-utf-8.sgf"
}

test_a_label_that_does_not_fit_gives_way_to_utf8() {
    for ABOUT in GB2312 ISO-2022-JP UTF-16 cp037 cp-nonsense GBK//IGNORE; do
        echo "(;CA[$ABOUT]PB[白胜])" | expect 0 '"black":"白胜"' '' names
    done
}

test_a_byte_order_mark_wins_over_any_name() {
    for ABOUT in UTF-8 UTF-16LE UTF-16BE; do
        bytes '\xef\xbb\xbf(;CA[GBK]PB[黑方])' | iconv -f UTF-8 -t "$ABOUT" >marked.sgf
        expect 0 '"black":"黑方"' '' names marked.sgf
        expect 0 '"black":"黑方"' '' names --encoding gbk marked.sgf
    done
}

test_each_game_has_its_own_label() {
    bytes '(;CA[koi8-r]PB[\xc1])(;CA[cp1251]PB[\xc1])(;PB[\xc1])' | names 2>notes |
        expect 0 $'а\nБ\nÁ\n' '' sed 's/.*"black":"\(.*\)".*/\1/'
}

test_shift_jis_keeps_a_backslash() {
    bytes '(;CA[Shift_JIS]PB[\x95\x5c\x5c\x5c~])' | expect 0 '"black":"表\\~"' '' names
}

test_a_line_break_in_a_name_is_a_space() {
    bytes '(;PB[a\r\nb\x5c\nc\x00])' | expect 0 '"black":"a bc�"' '' names
}

test_a_long_name_is_kept_whole() {
    name=$(yes 黑 | head -n 30000 | tr -d '\n')
    echo "(;PB[$name])" | expect 0 "\"black\":\"$name\"" '' names
}

# --encoding

test_encoding_overrides_the_label() {
    bytes '(;CA[latin1]PB[\x93\x8c\x8b\x9e])' | expect 0 '"black":"東京"' '' names --encoding shift_jis
}

test_encoding_lets_a_result_be_judged() {
    expect 1 'rejected: the stated result is O' '' \
        xocert verify --encoding gbk "$RECORDS/verified/result-in-gbk.sgf"
}

test_encoding_applies_to_psq() {
    bytes 'Piskvorky 9x9, 0:0, 0\n1,1\n\xca\xeb\xf3\xe1\nb\n' >club.psq
    expect 0 '"black":"Клуб"' '' names --encoding cp1251 club.psq
    expect 2 "club.psq:3:1: malformed: expected text in utf-8, found '\\xCA" 'after broken PSQ' \
        xocert verify --encoding utf-8 club.psq
}

test_encoding_may_be_any_that_iconv_knows() {
    for ABOUT in UTF-16LE UTF-16BE UTF-32 UTF-7 IBM037 macintosh; do
        echo '(;PB[René];B[aa])' | iconv -f UTF-8 -t "$ABOUT" |
            expect 0 '"black":"René"' '' names --encoding "$ABOUT"
    done
}

test_encoding_leaves_certificates_alone() {
    echo '(;PB[René])' | names | expect 0 '"black":"René"' '' names --encoding gbk
}

test_text_must_fit_the_encoding() {
    bytes '(;B[aa]\nC[caf\xe9])(;B[bb])' >cafe.sgf
    expect 2 "cafe.sgf:2:6: malformed: expected text in utf-8, found '\\xE9]'" '' \
        xocert verify --encoding utf-8 cafe.sgf
    expect 0 '' '' grep -q '#2: verified' <<<"$OUT"
}

test_a_broken_wide_character_has_a_place() {
    bytes '(\0;\0\x00\xdc)\0' | expect 2 ':1:3: malformed: expected a property' \
        'after broken SGF' xocert verify --encoding utf-16le
}

test_a_file_that_cannot_be_read_is_an_error() {
    expect 2 ... 'cannot read' xocert convert --to json --encoding utf-16le <.
}

test_an_unknown_encoding_is_refused() {
    for ABOUT in klingon '' UTF-8//IGNORE; do
        expect 2 '' "--encoding must be a name that 'iconv -l' lists" xocert verify --encoding "$ABOUT"
    done
}

# Converting

test_convert_keeps_the_bytes_of_an_undeclared_name() {
    for ABOUT in sgf psq; do
        xocert convert --to "$ABOUT" "$RECORDS/verified/undeclared-shift-jis.sgf" 2>notes |
            expect 0 '"black":"東京"' '' names --encoding shift_jis
        names "$RECORDS/verified/undeclared-shift-jis.sgf" | xocert convert --to "$ABOUT" 2>notes |
            expect 0 '"black":"東京"' '' names --encoding shift_jis
    done
}

test_kept_bytes_swallow_nothing_in_their_own_encoding() {
    bytes '(;PB[\x95\x5c]PW[b])' | xocert convert --to sgf |
        expect 0 '"black":"表","white":"b"' '' names --encoding shift_jis
}

test_kept_bytes_make_no_control_character_in_utf8() {
    bytes '(;PB[\xc2\x9b2J\xff])' >control.sgf
    expect 0 $'PB[\xc2\\\n\x9b2J\xff]' '' xocert convert --to sgf control.sgf
    expect 0 'Â\u009b2Jÿ' 'path of an engine' xocert convert --to psq control.sgf
}

# Nothing is swallowed

test_the_reading_that_swallows_nothing_is_taken() {
    for ABOUT in 'PB[\x95\x5c]' 'PB[Ren\xe9]' 'PB[\xe9\x5c\x5c]' 'PB[\xb1\x95\x5c]' 'PB[\x83]]' \
        'CA[UTF-8]PB[\x95\x5c]' 'CA[GBK]PB[黑]' 'CA[Shift_JIS]PB[さ\x5c\x5c]' \
        'PB[\x95\x5c]SZ[9]PW[\xba\xda\xb7]' 'PB[[\xba\xda]\xb7\xbd;[\xb7\xbd]'; do
        bytes "(;${ABOUT}RE[W+]$FIVE)" | expect 1 'the stated result is O' '' xocert verify
    done
}

test_a_name_swallows_no_name() {
    bytes '(;CA[latin1]PB[\x95\x5c]PW[b])' | expect 0 '"white":"b"' '' names
}

test_a_label_that_fits_but_swallows_leaves_two_games() {
    for ABOUT in 'CA[latin1]C[\x95\x5c]' 'CA[GBK]C[Ren\xe9]' 'CA[UTF-8]C[\xc3\x95\x5c]' \
        'C[\xc3\x95\x5c]'; do
        for hidden in 'SZ [4]' 'RU[1]' 'AB[cc]' ';W[hh]'; do
            bytes "(;$FIVE$ABOUT$hidden)" | expect 2 ":1:1: $TWO_GAMES" '' xocert verify
        done
    done
}

test_a_label_gives_way_if_it_leaves_no_second_game() {
    for ABOUT in 'CA[latin1]C[\x95\x5c]' 'CA[GBK]C[Ren\xe9]' 'CA[Shift_JIS]C[\xb1\x5c]'; do
        bytes "(;$ABOUT$FIVE)" | expect 0 'a11; CA seems wrong: see --encoding' '' xocert verify
        bytes "(;${ABOUT}RE[B+]$FIVE)" | expect 0 'X wins on move 9' '' xocert verify
        bytes "(;${ABOUT}RE[W+]$FIVE)" | expect 1 'says W+; CA seems wrong' '' xocert verify
        bytes "(;$FIVE$ABOUT)" | expect 0 'X wins on move 9' '' xocert verify
    done
}

test_encoding_chooses_between_two_games() {
    bytes "(;PB[\xc3\x95\x5c]RE[W+]$FIVE)" >two.sgf
    expect 0 'X wins' '' xocert verify --encoding utf-8 two.sgf
    expect 1 'the stated result is O' '' xocert verify --encoding shift_jis two.sgf
}

test_damage_is_not_hidden_by_another_encoding() {
    bytes '(;B[aa]C[caf\xe9]!;W[aa])' | expect 2 "$TWO_GAMES" '' xocert verify
    bytes '(;B[aa]C[caf\xe9];W[a1])' | expect 2 ':1:17: malformed: move 2 must be' '' xocert verify
    echo '(;B[aa]C[黑]　;W[aa])' | expect 2 ':1:12: malformed: expected a property' '' xocert verify
}

test_an_unescaped_bracket_swallows_nothing() {
    bytes "(;PB[[a]b\x5c]RE[W+]$FIVE)" |
        expect 2 ":1:5: malformed: the value of PB has both ']' and '\\]', so RE may" \
            'after broken SGF' xocert verify
}

test_a_stale_label_hides_no_result_or_rule() {
    echo "(;CA[latin1]RE[白胜]$FIVE)" | expect 1 'the stated result is O' '' xocert verify
    echo '(;CA[latin1]RU[连珠])' | expect 0 '(renju rule, as recorded)' '' xocert verify
}

test_a_comment_may_quote_a_move_or_close_a_bracket() {
    echo "(;C[[黑\\];W[aa\\] is bad]C[([黑\\]) and [白\\]]$FIVE)" | expect 0 'X wins' '' xocert verify
}

# Under one split each of these runs on to the end of the file.
test_games_that_could_run_together_are_all_read() {
    for ABOUT in '(;C[\x95\x5c])' '(;C[\xe9])' '(;C[\xe9]CA[GBK]C[\xe9])'; do
        yes "$(bytes "$ABOUT")" | head -n 2000 | expect 0 '2000 verified' '' xocert verify
    done
}

test_a_long_game_outlasts_a_reading_that_ends_early() {
    (echo '(;C[([黑\]) [x\]];B[aa]' && yes '(;W[bb])' | head -n 500 && echo ')') |
        expect 0 'after 2 legal moves' '' xocert verify
}

test_a_broken_game_does_not_hide_the_next() {
    bytes '(;B[aa]C[\xe9\xe9]!)\n(;GM[4];B[aa];W[aa])' | expect 2 '#2: rejected' \
        'after broken SGF' xocert verify
}

test_a_label_is_read_as_editors_read_it() {
    local label encoding name
    for ABOUT in 'GB2312 GBK 朱镕基' 'gb2312 GBK 朱镕基' 'Shift_JIS CP932 髙橋' 'SJIS CP932 髙橋'; do
        read -r label encoding name <<<"$ABOUT"
        echo "(;CA[$label]PB[$name];B[hh])" | iconv -f UTF-8 -t "$encoding" >game.sgf
        expect 0 "\"black\":\"$name\"" '' xocert convert --to json game.sgf
        expect 0 "\"black\":\"$name\"" '' xocert convert --to json game.sgf --encoding "$label"
    done
}

# In this encoding, iconv takes the two for a yen sign and an overline.
test_a_backslash_and_a_tilde_stay_as_they_are() {
    printf '%s' '(;PB[a\\~];B[hh])' |
        expect 0 '"black":"a\\~"' '' xocert convert --to json --encoding SHIFT_JISX0213
}
