# shellcheck shell=bash
# verify --expect-from holds each certificate to an earlier report.

CERTIFICATES=$FIXTURES/certificates
SAME='all as in the baseline'

# Status 1 and 2 are for the rejected and the malformed, which a baseline may have.
save() { xocert verify --report json "$@" 2>/dev/null || (($? <= 2)); }
check() { xocert verify --expect-from base "$@"; }
onto() { "${@:2}" >>"$1"; }

setup() {
    mkdir games
    xocert generate 5 4 15 -o games/won.json
    echo '(;B[hh];W[hh])' >games/bad.sgf
    echo '{' >games/cut.json
    save games >base
}

test_mixed_verdicts_pass_if_they_are_as_before() {
    expect 0 "3 certificates: 1 verified, 1 rejected, 1 malformed; $SAME" '' check games
    expect 0 "$SAME" '' xocert-verify games --expect-from base
}

test_every_fixture_matches_its_own_report() {
    save "$CERTIFICATES" "$FIXTURES/records" >base
    expect 0 "$SAME" ... check "$CERTIFICATES" "$FIXTURES/records"
}

test_each_compared_field_is_noticed_alone() {
    cp base clean
    while read -r edit was; do
        sed "$edit" clean >base
        ABOUT=$edit expect 1 "(changed: was $was; now " '' check games
        expect 0 'against the baseline: 1 changed;' '' cat <<<"$OUT"
    done <<'ROWS'
s/"rejected"/"malformed"/ malformed game, occupied, result unfinished, move 2
s/"occupied"/"floating"/ rejected game, floating, result unfinished, move 2
s/"move":2/"move":1/ rejected game, occupied, result unfinished, move 1
s/"result":"X"/"result":"O"/ verified game, result O, move 15
s/"t":15/"t":17/ verified game, result X, move 17
/won/s/"kind":"game"/"kind":"matches"/ verified matches, result X, move 15
s/"truncated"/"syntax"/ malformed, syntax
s/"k":4/"k":3/ verified game, result X, move 15, K 3
/won/s/}$/,"gravity":true}/ verified game, result X, move 15, gravity on
/won/s/}$/,"foul":"overline"}/ verified game, result X, move 15, foul overline
/bad/s/}$/,"recorded":"B+"}/ rejected game, occupied, result unfinished, move 2, recorded result B+
ROWS
}

test_a_verified_game_keeps_its_length_and_winner() {
    xocert generate 5 4 17 -o games/won.json
    expect 1 '(changed: was verified game, result X, move 15; now verified game, result X, move 17)' '' check games
}

test_other_moves_with_the_same_outcome_pass() {
    xocert generate 6 4 15 --seed 3 -o games/won.json
    echo '(;B[aa];W[aa];B[bb])' >games/bad.sgf
    printf '\n\n  {' >games/cut.json
    expect 0 "$SAME" '' check games
}

test_a_record_keeps_its_recorded_result() {
    while IFS='|' read -r before after words; do
        echo "(;GM[4]$before;B[hh])" >game.sgf
        save game.sgf >base
        echo "(;GM[4]$after;B[hh])" >game.sgf
        ABOUT=$before expect 1 "$words" '' check game.sgf
    done <<'ROWS'
RE[B+R]|RE[W+R]|recorded result B+R; now verified game, result unfinished, move 1, recorded result W+R)
RE[B+R]||move 1, no recorded result)
PB[Ann]|PB[Ann]RE[B+R]|no recorded result; now
ROWS
}

test_a_game_keeps_its_foul_k_and_gravity() {
    set -- --from moves --size 15 list
    echo f8 a1 g8 c1 h6 e1 h7 g1 a15 j1 c15 l1 h8 >list
    save "$@" --rule renju >base
    echo f8 a1 g8 c1 h6 e1 h7 g1 e8 j1 h5 l1 h8 >list
    expect 1 'foul double-three; now verified game, result O, move 13, foul double-four)' '' check "$@" --rule renju
    echo a1 b1 >list
    save "$@" >base
    expect 1 'K 5; now verified game, result unfinished, move 2, K 4)' '' check "$@" --k 4
    expect 1 'no gravity; now verified game, result unfinished, move 2, gravity on)' '' check "$@" --gravity
}

test_a_baseline_that_was_cut_down_to_a_few_fields_passes() {
    cd "$FIXTURES/frozen/release-1.1.0" || return
    save convert-*.jsonl | sed -E 's/"(k|rule|gravity|foul|recorded)":[^,]*,//g' |
        expect 0 "$SAME" '' xocert verify convert-*.jsonl --expect-from -
}

test_a_certificate_that_becomes_a_link_to_the_baseline_is_missing() {
    for name in won cut; do
        mv "games/$name.json" kept
        ln -s ../base "games/$name.json"
        expect 1 "games/$name.json: missing" '' check games
        ln -f base "games/$name.json"
        expect 1 "games/$name.json: missing" '' check games
        mv kept "games/$name.json"
    done
}

test_a_certificate_that_breaks_has_changed() {
    echo '{' >games/won.json
    expect 1 'now malformed, truncated)' '' check games
}

make_one_of_each_change() {
    echo '(;B[hh])' >games/bad.sgf
    xocert generate 3 3 5 >>games/won.json
    rm games/cut.json
}

test_text_says_which_changed_is_new_or_is_missing() {
    make_one_of_each_change
    expect 1 'against the baseline: 1 changed, 1 new, 1 missing' '' check games
    printf %s "$OUT" >report
    expect 0 '(changed: was rejected' '' grep ^games/bad.sgf: report
    expect 0 '(new: not in the baseline)' '' grep '^games/won.json#2:' report
    expect 0 'games/cut.json: missing: the baseline has it as malformed, truncated' '' cat report
}

test_json_says_which_and_is_a_baseline_itself() {
    make_one_of_each_change
    expect 1 '' '1 missing' into next check games --report json
    expect 0 '"as_expected":false' '' grep 'bad.sgf.*"change":"changed"}' next
    expect 0 '"as_expected":false' '' grep 'won.json","index":2.*"change":"new"}' next
    expect 0 '"as_expected":true' '' grep -v '"change"' next
    expect 0 '{"source":"games/cut.json","index":1,"verdict":"missing","as_expected":false,' '' cat next
    expect 0 "$SAME" '' xocert verify games --expect-from next
}

test_csv_gains_a_column() {
    make_one_of_each_change
    expect 1 $',as_expected,message,change\n' ... check games --report csv
    expect 0 '"games/cut.json",1,"missing",,,,,,,,,,,,,,,,,,,false,"the baseline has it as malformed, truncated","missing"' '' cat <<<"$OUT"
}

test_junit_has_a_failure_for_each_change() {
    expect 0 'tests="3" failures="0" errors="0"' ... check games --report junit
    make_one_of_each_change
    expect 1 '' ... into report.xml check games --report junit
    expect 0 'tests="4" failures="3" errors="0"' '' cat report.xml
    expect 0 $'games/bad.sgf changed\ngames/won.json None\ngames/won.json#2 new\ngames/cut.json missing\n' '' \
        python3 -c 'import xml.etree.ElementTree as T
for case in T.parse("report.xml").iter("testcase"): print(case.get("name"), case[0].get("type"))'
}

test_an_unreadable_or_empty_file_stays_an_error() {
    ln -s nowhere games/lost.json
    save games >base
    expect 2 '1 error' 'games/lost.json: cannot open' check games
    rm games/lost.json
    : >games/won.json
    expect 2 'games/won.json: missing' 'games/won.json: no certificate found' check games
}

test_what_could_not_be_read_is_not_called_missing() {
    mv games elsewhere
    expect 2 '0 certificates; 1 error' 'games: cannot open' check games
    expect 2 'against the baseline: 3 missing; 1 error' 'game: cannot open' check game
}

test_a_path_may_be_spelt_another_way() {
    for saved in ./games/ games// games/. "$(pwd -P)/games"; do
        save "$saved" >base
        for checked in games ./games/ "$(pwd -P)/games"; do
            ABOUT="$saved, $checked" expect 0 "$SAME" '' check "$checked"
        done
    done
    cp -r games .games
    expect 1 '3 new, 3 missing' '' check .games
}

as_powershell() { printf '\xff\xfe' && sed 's/$/\r/' | iconv -t UTF-16LE; }
with_a_mark() { printf '\xef\xbb\xbf' && cat; }
pretty() { python3 -m json.tool --json-lines --sort-keys; }
as_an_array() { echo "[$(paste -sd,)]"; }
twice() { sed p; }
with_nulls_and_more() { sed '/won/s/}$/,"code":null,"later":[1]}/'; }

test_a_baseline_may_be_saved_in_many_ways() {
    cp base clean
    for way in as_powershell with_a_mark gzip pretty as_an_array twice tac with_nulls_and_more; do
        $way <clean >base
        ABOUT=$way expect 0 "$SAME" '' check games
        ABOUT=$way expect 1 'against the baseline: 2 missing' '' check games/won.json
    done
}

test_the_summary_and_warnings_may_be_mixed_in() {
    ln -s nowhere games/link
    xocert verify games --report json >base 2>&1 || true
    expect 0 'xocert: warning: ' '' cat base
    expect 0 "$SAME" 'dangling' check games
}

test_a_report_of_the_first_release_is_a_baseline() {
    echo '{"source":"games//won.json","index":1,"verdict":"verified","kind":"game","rows":5,"cols":5,"k":4,"t":15,"result":"X","rule":"freestyle","message":"other words"}' >base
    expect 0 "$SAME" '' check games/won.json
    echo '(;GM[4]PB[Ann]RE[B+R];B[hh])' >game.sgf
    echo '{"source":"game.sgf","index":1,"verdict":"verified","kind":"game","rows":15,"cols":15,"k":5,"t":1,"result":"unfinished","rule":"freestyle","message":"the record says B+R"}' >base
    expect 0 "$SAME" '' check game.sgf
}

test_a_bad_baseline_is_an_error_with_its_place() {
    while IFS='|' read -r text words; do
        echo "$text" >base
        ABOUT=$text expect 2 '0 certificates; 1 error' "xocert: base$words" check games
    done <<'ROWS'
|: bad baseline: no result found
[]|: bad baseline: no result found
a.json: verified|:1:1: bad baseline: expected '{' to start a result of 'verify --report json'
xocert: a.json: cannot open|:1:1: bad baseline: expected '{'
{"format":"xocert/1"}|:1:1: bad baseline: a result of 'verify --report json' needs the key "source"
{"source":1,"index":1,"verdict":"verified"}|:1:11: bad baseline: "source" must be a string
{"source":"a","index":0,"verdict":"verified"}|:1:23: bad baseline: "index" must be from 1
{"source":"a","index":1,"verdict":"fine"}|:1:35: bad baseline: "verdict" must be "verified",
{"source":"a","index":1,"verdict":"rejected","code":"x"}|:1:53: bad baseline: "code" must be one that
{"source":"a","index":1,"verdict":"verified","t":"5"}|:1:50: bad baseline: "t" must be a whole number
{"source":"a","index":1,"verdict":"verified","gravity":1}|:1:56: bad baseline: "gravity" must be true or false
{"source":"a","index":1,"verdict":"verified","recorded":1}|:1:57: bad baseline: "recorded" must be a string
{"source":"a","index":1,"verdict":"verified","digest":"0f"}|:1:55: bad baseline: "digest" must be 64 hexadecimal
{"source":"a","source":"b"}|:1:15: bad baseline: the key "source" appears twice
[{"source":"a","index":1,"verdict":"verified"}|:2:1: bad baseline: expected ',' or ']'
ROWS
    rm base
    expect 2 'errors="1"' 'base: bad baseline: cannot open' check games --report junit
}

test_no_start_of_a_baseline_passes() {
    whole=$(<base)
    for ((length = 0; length < ${#whole}; length += 7)); do
        printf %s "${whole:0:length}" >base
        if [[ $(<base) == *'}' ]]; then
            expect 1 '(new: ' '' check games
        else
            expect 2 ... 'bad baseline' check games
        fi
    done
    gzip <<<"$whole" | head -c -4 >base
    expect 2 ... 'bad baseline: cannot read' check games
}

test_entries_that_disagree_are_an_error() {
    xocert generate 5 4 17 -o games/won.json
    save games >>base
    expect 2 ... 'lines 3 and 6 give one certificate different results' check games
}

test_a_certificate_may_be_met_twice() {
    expect 0 "4 certificates" '' check games games/won.json
}

test_a_baseline_may_be_made_and_kept_in_the_folder() {
    rm games/cut.json games/bad.sgf
    expect 0 '' '1 file passed over' into games/z.json xocert verify games --report json
    expect 0 "$SAME; 1 file passed over" '' xocert verify games --expect-from games/z.json
    echo '{"source":"games/z.json","index":1,"verdict":"malformed","code":"missing-key"}' >>games/z.json
    expect 0 "$SAME" '' xocert verify games/*.json --expect-from ./games/z.json
}

test_a_named_file_that_the_report_has_emptied_is_an_error() {
    expect 2 '' "is empty, as the shell's > leaves" into games/won.json xocert verify games/won.json --report json
}

test_a_file_that_the_report_is_added_to_is_not_passed_over() {
    expect 2 '' 'bad.sgf: standard output is also an input' onto games/bad.sgf xocert verify games --report json
}

test_the_report_may_not_overwrite_the_baseline() {
    cp base clean
    expect 2 '' 'base: standard output is also an input' onto base check games
    expect 0 '' '' cmp base clean
    expect 2 '' "is empty, as the shell's > leaves a file" into base check games --report json
}

test_any_name_is_matched() {
    for name in $'a\nb' 'q"\é' $'c\xfe' $'\xe2\x80\xae'; do
        cp games/won.json "games/$name.json"
    done
    xocert generate 3 3 6 -o $'games/c\xff.json'
    save games >base
    expect 0 "$SAME" '' check games
    cp games/won.json $'games/c\xff.json'
    expect 1 'against the baseline: 1 changed;' '' check games
    rm $'games/c\xff.json'
    expect 1 'against the baseline: 1 missing;' '' check games
    save games >base
    cp games/won.json $'games/c\xff.json'
    expect 1 'against the baseline: 1 new;' '' check games
}

test_standard_input_holds_one_or_the_other() {
    expect 0 "$SAME" '' xocert verify games --expect-from - <base
    expect 2 '' "can't hold both" xocert verify --expect-from - <base
    save <games/won.json >base
    expect 0 "$SAME" '' check <games/won.json
}

test_there_is_only_one_expectation() {
    expect 2 '' 'not both' check games --expect verified
    expect 2 '' '--expect-from is given 2 times' check games --expect-from base
}

slow_test_one_change_among_many_is_found() {
    seq 20000 | sed 's/.*/h8 i9/' >many.txt
    save --from moves --size 15 many.txt | tac >base
    sed -i '12345s/$/ j9/' many.txt
    expect 1 '' '' into report check --from moves --size 15 many.txt
    expect 0 'many.txt#12345: ' '' grep -F '(changed' report
    expect 0 'against the baseline: 1 changed;' '' tail -1 report
}
