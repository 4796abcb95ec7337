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
        'Free renju=renju' 'Standard Renju=renju' caro='either caro' 'standard caro=either caro' \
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
