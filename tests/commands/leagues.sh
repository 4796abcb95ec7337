# shellcheck shell=bash
# Where a record's rule comes from, and what conversion makes of it.

RECORDS=$FIXTURES/records
LEAGUES=$RECORDS/leagues

in_league() { printf '%s\n' 'Piskvorky 15x15, 0:0, 0' 8,8,0 a.exe b.exe -1 "${2-1},$1"; }
with_meta() { xocert generate 15 5 9 | sed "s/}\$/,\"meta\":{$1}}/"; }
to() { xocert convert --to "$@"; }
quietly_to() { to "$@" 2>/dev/null; }

test_a_mixed_folder_needs_no_flag() {
    cd "$LEAGUES" || return
    expect 0 ... '13 verified' xocert verify --report json .
    sed -E 's|.*"source":"(\./)?([^"]*)".*"result":"([^"]*)","rule":"([^"]*)".*|\2 \4 \3|' \
        <<<"${OUT%$'\n'}" | expect 0 '' '' diff - <(
        cat <<'END'
caro-shut-five.psq caro X
caro-shut-five.sgf caro unfinished
caro-six.sgf caro X
exact-caro-six.sgf exact-caro unfinished
freestyle-six.psq freestyle X
freestyle-six.sgf freestyle X
renju-forbidden-block.psq renju unfinished
renju-foul.psq renju O
renju-overline.sgf renju O
renju-white-six.psq renju O
renju-white-six.sgf renju O
standard-six.psq exact unfinished
standard-six.sgf exact unfinished
END
    )
}

test_a_league_gives_the_rule() {
    for ABOUT in Freestyle20_2=freestyle Fastgame=freestyle Standard=exact STANDARD15_1=exact \
        GomocupRenju2024=renju 'renju cup=renju' 连珠赛=renju Caro_1='either caro' \
        Exact-Caro=exact-caro; do
        in_league "${ABOUT%=*}" | expect 0 "(${ABOUT#*=} rule, by the league's name)" '' xocert verify
    done
}

test_other_words_name_no_league() {
    for ABOUT in '' 4 'Carolina Open' CAROLINA 'Freedom Cup' 'Free entry' 'Sakata Memorial' \
        Non-Renju Standardized; do
        in_league "$ABOUT" | expect 0 '(freestyle rule, by default)' '' xocert verify
    done
}

test_several_leagues_are_not_guessed() {
    for ABOUT in 'Renju and Caro' Freestyle_Standard StandardRenju; do
        in_league "$ABOUT" >a.psq
        expect 2 "a.psq:6:3: malformed: the record's rule is unclear" '' xocert verify a.psq
        expect 0 '(renju rule, as asked)' '' xocert verify --rule renju a.psq
    done
    for ABOUT in 12 'renju or caro' 'freestyle, renju'; do
        echo "(;RU[$ABOUT])" | expect 2 ":1:5: malformed: the record's rule is unclear" '' xocert verify
    done
}

test_ru_gives_the_rule() {
    for ABOUT in 4=renju 5=renju 8=caro 9=exact-caro RIF=renju Taraguchi-10=renju \
        'Standard Renju=renju' caro='either caro' 'standard caro=either caro' \
        'caro, not exact=either caro' exact-caro=exact-caro; do
        echo "(;RU[${ABOUT%=*}])" | expect 0 "(${ABOUT#*=} rule, as recorded)" '' xocert verify
    done
}

test_a_game_does_not_take_the_league_of_the_one_before() {
    (in_league Caro && in_league Open) | expect 0 '(freestyle rule, by default)' '' xocert verify
}

test_rule_overrides_the_league() {
    expect 0 'unfinished after 9 legal moves' '' xocert verify --rule freestyle "$LEAGUES/renju-foul.psq"
}

test_caro_rules_that_differ_need_a_choice() {
    cp "$RECORDS/malformed/which-caro.psq" a.psq
    expect 2 '"code":"unsupported"' '1 malformed' xocert verify --report json a.psq
    expect 2 '' 'choose with --rule caro or --rule exact-caro' to sgf a.psq
    expect 0 'X wins on move 11' '' xocert verify --rule caro a.psq
    expect 0 'unfinished after 11' '' xocert verify --rule exact-caro a.psq
    sed 's/^one.zip/15,1,0\n&/' a.psq |
        expect 2 'under caro it is rejected (early-line, move 11), and under exact-caro it is unf' '' \
            xocert verify
}

test_caro_rules_may_agree_on_a_rejection() {
    echo '(;RU[caro];B[aa];W[aa])' | expect 1 '"code":"occupied","move":2' ... xocert verify --report json
}

test_a_renju_record_needs_k_to_be_5() {
    for ABOUT in renju-foul.psq renju-overline.sgf; do
        expect 2 '"code":"bad-value"' '1 malformed' xocert verify --report json --k 4 "$LEAGUES/$ABOUT"
        expect 2 'renju needs K to be 5, found 4' '' xocert verify --k 4 "$LEAGUES/$ABOUT"
    done
}

test_a_full_message_still_gives_the_rule() {
    { echo 'Subject: a game' && quietly_to sgf "$LEAGUES/renju-forbidden-block.psq"; } |
        sed 's/RU\[/RE[黑黑黑黑黑黑黑黑黑黑黑黑]&/' |
        expect 0 '... (renju rule, as recorded); passed over 13 bytes of text around the game' '' \
            xocert verify --from sgf
}

# Conversion

test_sgf_states_no_rule_that_was_only_the_default() {
    echo '(;B[hh])' >a.sgf
    expect 0 $'SZ[15]\n;B[hh])' '' to sgf a.sgf
    expect 0 'SZ[15]RU[0]' '' to sgf --rule freestyle a.sgf
    to json a.sgf | expect 0 'SZ[15]RU[0]' '' to sgf
}

test_a_renju_psq_becomes_a_renju_sgf() {
    expect 0 'EV[Renju]RE[W+]RU[4]' "no place for 'psq_winner'" to sgf "$LEAGUES/renju-foul.psq"
    to json "$LEAGUES/renju-foul.psq" | expect 0 'EV[Renju]RE[W+]RU[4]' ... to sgf
}

test_just_caro_stays_just_caro() {
    cp "$LEAGUES/caro-shut-five.psq" a.psq
    expect 0 'RU[caro]' ... to sgf a.psq
    expect 0 'RU[Caro]' '' to sgf "$LEAGUES/caro-shut-five.sgf"
    expect 0 '"caro":"either"' "doesn't say which caro rule" to json a.psq
    quietly_to json a.psq | expect 0 'RU[caro]' ... to sgf
    expect 0 'RU[8]' ... to sgf --rule caro a.psq
    expect 0 '1,Caro' 'back with --rule exact-caro' to psq --rule exact-caro a.psq
}

test_psq_keeps_its_seats_status_and_result_line() {
    for ABOUT in '0 a.exe b.exe -1 1,Renju' '1 a.exe b.exe 15 2,Caro' '1 a.exe b.exe 0 0,Open, 2nd' \
        '0 a.exe b.exe -1 3,' '0 homo-1 homo-2 2 2,2024'; do
        read -r seat first second status outcome <<<"$ABOUT"
        printf '%s\n' "Piskvorky 15x15, 0:0, $seat" 8,8,0 "$first" "$second" "$status" "$outcome" >a.psq
        expect 0 ... '' to psq a.psq -o b.psq
        expect 0 '' '' cmp a.psq b.psq
        quietly_to json a.psq | to psq | expect 0 '' '' cmp a.psq -
    done
}

test_psq_invents_no_seat_for_a_winner() {
    with_meta '"event":"Freestyle","result":"1"' | expect 0 ... "no place for 'event'" to psq
    expect 0 '' '' test "${OUT##*,0$'\n'}" = $'-1\n'
}

test_psq_keeps_an_agreed_draw_and_its_league() {
    echo '(;EV[Renju Cup]RU[4]RE[Draw];B[hh])' | expect 0 $'?\n?\n-1\n0,Renju Cup\n' ... to psq
    expect 1 '' '' grep -e --rule <<<"$ERR"
}

test_psq_names_no_event_that_would_be_misread() {
    for ABOUT in 'Renju Cup' 'Caro and Freestyle' '8,0'; do
        echo "(;EV[$ABOUT]RE[0];B[hh])" | expect 0 $'-1\n0,\n' "no place for 'event'" to psq
    done
}

test_psq_takes_only_numbers_from_meta() {
    with_meta '"psq_status":"8,8","psq_winner":"0","psq_first_seat":"2"' | expect 0 ... ... to psq
    notes=$ERR
    expect 0 'X wins on move 9' '' xocert verify <<<"$OUT"
    expect 0 3 '' grep -c "no place for 'psq_" <<<"$notes"
}

test_records_hold_no_gravity() {
    for ABOUT in sgf psq; do
        echo '(;B[ho])' | expect 2 '' "can't say that a game has gravity" to "$ABOUT" --gravity
    done
}

test_each_dropped_key_gets_a_note() {
    with_meta '"date":"today"' | expect 0 ... "PSQ has no place for 'date'" to psq
    with_meta '"seed":"7"' | expect 0 ... "SGF has no place for 'seed'" to sgf
    with_meta '"result":"W+R"' | expect 0 'RE[B+]' "'result' doesn't fit the game" to sgf
    with_meta '"rules":"renju"' | expect 0 'RU[0]' "'rules' doesn't fit the game" to sgf
    for ABOUT in sgf psq; do with_meta '"source":"a"' | expect 0 ... '' to "$ABOUT"; done
}

test_what_is_not_read_gets_a_note() {
    for ABOUT in json sgf psq; do
        echo '(;B[hh]C[good])' | expect 0 ... 'comments are dropped' to "$ABOUT"
        echo '(;PB[é];B[hh](;W[aa])(;W[bb]))' | expect 0 ... 'variations are dropped' to "$ABOUT"
        echo '(;BR[3d];B[hh])' | expect 0 ... 'other properties' to "$ABOUT"
        echo $'Piskvorky 15x15, 0:0, 0\n8,8,250' | expect 0 ... 'move times are dropped' to "$ABOUT"
        echo '(;FF[4]GM[4]AP[x](;B[hh]))' | expect 0 ... '' to "$ABOUT"
    done
    echo '(;B[hh]C[good])' | expect 0 h8 'comments are dropped' to moves
}

test_a_warning_says_when_piskvork_could_not_load_the_game() {
    for ABOUT in 4x15 15x4 81x15 15x121; do
        xocert generate "$ABOUT" 5 9 | expect 0 ... 'warning: Piskvork loads only boards' to psq
    done
    for ABOUT in 5x120 80x5; do xocert generate "$ABOUT" 5 9 | expect 0 ... '' to psq; done
    xocert generate 10 5 75 | expect 0 ... '' to psq
    xocert generate 10 5 76 | expect 0 ... 'warning: Piskvork stops 25 moves short' to psq
    with_meta '"black":"Ann","white":"homo-2"' | expect 0 ... 'for the path of an engine' to psq
}

test_a_fault_of_the_whole_game_is_placed_at_its_start() {
    printf '(;B[aa])\n (;RU[renju];B[hh])' | expect 2 '-:2:2: malformed: renju needs' '' xocert verify --k 4
    printf '(;B[aa])\n(;RU[caro];B[ah];W[aa];B[bh];W[ca];B[ch];W[ea];B[eh];W[ga];B[fh];W[ia];B[dh])' |
        expect 2 '-:2:1: malformed: the record says only caro' '' xocert verify
}
