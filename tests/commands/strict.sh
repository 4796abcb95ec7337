# shellcheck shell=bash
# verify --strict holds a record to its result, and gives each entry a digest for baselines.

FROZEN=$FIXTURES/frozen/digests
SAME='all as in the baseline'
WON='h8 a1 i8 a3 j8 a5 k8 a7 l8'
FOUL='f8 a1 g8 c1 h6 e1 h7 g1 h8'

strict() { xocert verify --strict "$@"; }
listed() { strict --from moves --size 15 "$@"; }
save() { strict --report json "$@" 2>/dev/null || (($? <= 2)); }
digests() { save "$@" | sed 's/.*"digest":"\(.*\)"}$/\1/'; }
sum_of() { printf %s "$1" | sha256sum | cut -c-64; }
oracle() { python3 "$SOURCE/tests/commands/lib/digests.py" "$@"; }

# Results

test_a_false_win_is_rejected_by_both_programs() {
    echo 1 2 1 2 1 X >game
    set -- game --from moves --size 6x7 --k 4 --gravity
    expect 0 '1 verified' '' xocert verify "$@"
    expect 1 'X is said to win, but move 5, ' '' strict "$@"
    expect 0 '"code":"no-final-line","move":5,' ... xocert-verify --strict "$@" --expect rejected --report json
}

test_a_result_must_be_on_the_board() {
    while IFS='|' read -r options game fields; do
        # shellcheck disable=SC2086 # several options
        echo "$game" | save --from moves $options >report
        ABOUT=$game expect 0 '' '' grep -q "$fields" report
    done <<ROWS
--size 15|$WON X|"verified".*"result":"X"
--size 15|$WON|"verified".*"result":"X"
--size 15|h8 i9|"verified".*"result":"unfinished"
--size 15|$WON O|"code":"wrong-result","move":9
--size 15|$WON draw|"code":"wrong-result","move":9
--size 15|h8 i9 0-1|"result":"O".*"code":"no-final-line","move":2
--size 15|h8 i9 draw|"result":"draw".*"code":"wrong-result","move":2
--size 15|h8 h8 X|"code":"occupied","move":2
--size 1x2 --k 2|a1 b1 draw|"verified".*"result":"draw"
--size 1x2 --k 2|a1 b1 O|"code":"no-final-line","move":2
--size 15 --rule renju|$FOUL O|"verified".*"result":"O".*"foul":"double-three"
--size 15 --rule renju|$FOUL X|"code":"wrong-result","move":9
--size 15 --rule renju|h8 i10 j10 i11 j9 i12 h9 i13 i14 o15 O|"code":"no-final-line","move":10
ROWS
}

test_a_block_that_is_forbidden_is_no_win_yet() {
    xocert convert --to sgf "$FIXTURES/certificates/verified/renju-forbidden-block.json" |
        sed 's/GM\[4\]/&RE[W+]/' >game.sgf
    expect 0 '"forbidden_block"' ... xocert verify game.sgf --report json
    expect 0 'the record says W+' '' strict game.sgf --expect no-final-line
}

test_a_psq_that_says_somebody_won_needs_a_winner() {
    for seat in 1 2; do
        sed "s/^2,Cup/$seat,Cup/" "$FROZEN/psq.txt" >game.psq
        expect 0 'the record says that somebody won, and not who' '' strict game.psq --expect no-final-line
        for league in caro-shut-five renju-foul; do
            sed -E "s/^[12],([A-Z])/$seat,\1/" "$FIXTURES/records/leagues/$league.psq" >game.psq
            expect 0 "\"recorded\":\"$seat\"" '1 verified' strict game.psq --report json
        done
    done
    sed /,0$/d "$FROZEN/psq.txt" | expect 0 'there are no moves' '' strict --expect no-final-line
    sed s/^2,Cup/0,Cup/ "$FROZEN/psq.txt" | expect 0 'is draw' '' strict --expect wrong-result
}

test_a_result_that_cannot_be_judged_is_unsupported() {
    printf '\n (;GM[4]RE[Void];B[hh])' |
        expect 0 "-:2:2: malformed: --strict can't judge the record's result 'Void'" '' strict --expect unsupported
    sed s/^2,Cup/7,Cup/ "$FROZEN/psq.txt" | expect 0 "result '7'" '' strict --expect unsupported
}

test_a_record_that_says_only_caro_must_hold_under_both() {
    echo '(;GM[4]RU[Caro]RE[B+];B[hh])' | expect 0 '(either caro' '' strict --expect no-final-line
    expect 0 'the two rules differ' '' strict "$FIXTURES/records/malformed/which-caro.psq" --expect unsupported
    expect 0 '(either caro' '' strict "$FIXTURES/records/leagues/caro-shut-five.psq"
}

test_cells_are_named_as_without_the_option() {
    echo "$WON X" | expect 0 'X wins on move 9, h8 to l8' '' listed
    echo h8 i9 X | expect 1 'move 2, O at i9, makes no line' '' listed
}

test_a_certificate_gets_the_same_row_and_a_digest() {
    xocert verify "$FIXTURES/certificates" --report json >plain 2>summary || (($? == 2))
    save "$FIXTURES/certificates" | sed -n 's/,"digest":"[0-9a-f]\{64\}"}$/}/p' | expect 0 '' '' diff plain -
}

# Digests

test_the_frozen_digests_hold() {
    cd "$FROZEN" || return
    expect 0 "$SAME" ... strict certificates.txt sgf.txt psq.txt malformed.txt --expect-from baseline.txt
}

test_the_digest_of_a_certificate_is_as_documented() {
    cat "$FROZEN/certificates.txt" "$FIXTURES"/frozen/release-*/*.jsonl >all.jsonl
    digests all.jsonl >ours
    oracle sums all.jsonl | expect 0 '' '' diff ours -
}

test_the_digest_of_a_record_is_as_documented() {
    digests "$FROZEN/sgf.txt" "$FROZEN/psq.txt" | sed '1d;5d' >ours
    oracle sums /dev/stdin <<'CLAIMS' | expect 0 '' '' diff ours -
{"kind":"game","rows":9,"cols":9,"k":5,"t":2,"rule":"renju","moves":[[5,5],[6,6]]}
{"kind":"game","rows":15,"cols":15,"k":5,"t":1,"rule":"either-caro","result":"O","moves":[[8,8]]}
{"kind":"game","rows":15,"cols":15,"k":5,"t":1,"result":"draw","moves":[[8,8]]}
{"kind":"game","rows":15,"cols":15,"k":5,"t":2,"result":"2","moves":[[8,8],[8,9]]}
CLAIMS
}

test_the_example_of_a_digest_is_right() {
    # shellcheck disable=SC2016 # the backquotes are Markdown's
    { read -r text && read -r sum; } < <(sed -n '/^```text/{n;p;n;p;}' "$SOURCE/docs/ci.md")
    expect 0 "$sum" '' sum_of "$text"
    echo '(;GM[4]RE[B+R];B[hh];W[ii])' | expect 0 "$sum" '' digests
}

# SHA-256 pads each length up to 64 in its own way.
test_a_malformed_text_of_any_length_has_its_sha256() {
    for ((length = 1; length <= 130; length++)); do
        text=${text-}z
        printf %s "$text" >"$length.txt"
    done
    digests --from moves --size 15 ./*.txt >ours
    sha256sum ./*.txt | cut -c-64 | expect 0 '' '' diff ours -
}

test_a_malformed_entry_has_the_digest_of_its_own_text() {
    while IFS='|' read -r format good bad; do
        printf -v bad %b "$bad"
        printf '%b\n\n%s\n \n%b\n%s\n' "$good" "$bad" "$good" "$bad" >file
        printf '%b\n' "$good" | digests --from "$format" --size 15 >first
        sum_of "$bad" >second
        digests file --from "$format" --size 15 >ours
        cat first second first second | ABOUT=$bad expect 0 '' '' diff - ours
    done <<ROWS
json|$(head -1 "$FROZEN/certificates.txt")|{"k": 3.0}
json|$(head -1 "$FROZEN/certificates.txt")|{"k": oops\nand more
sgf|(;GM[4];B[hh])|(;GM[4]SZ[x];B[hh])
sgf|(;GM[4];B[hh])|(;GM[4]RE[Void];B[hh])
sgf|(;GM[4];B[hh])|(;GM[4];B[hh]! and more
psq|Piskvorky 15x15, 11:11, 0\n8,8,0|Piskvorky 15x15, 11:11, 0\n8,,0\n9,9,0\n7,7,0
moves|h8 i9|h8 ?? i9
ROWS
}

test_a_game_added_to_skipped_text_is_a_change() {
    while IFS='|' read -r format broken added; do
        printf '%b' "$broken" >file
        save file --from "$format" --size 15 >base
        ABOUT=$broken expect 0 "$SAME" ... strict file --from "$format" --size 15 --expect-from base
        printf '%b\n' "$added" >>file
        ABOUT=$broken expect 1 '1 changed' ... strict file --from "$format" --size 15 --expect-from base
    done <<'ROWS'
json|{oops\n|(;GM[4];B[hh])
sgf|(;GM[4];B[hh]!\n|h8 i9
psq|Piskvorky 15x15, 11:11, 0\n8,,0\n9,9,0\n|(;GM[4];B[hh])
rec|Ann\nBob\n8,,0\n9,9,0\n|Eve\nBob\n8,8,0
ROWS
}

slow_test_skipped_text_takes_no_memory() {
    skipped() { echo '{oops' && head -c 100M /dev/zero | tr '\0' z; }
    skipped | sha256sum | cut -c-64 >sum
    skipped | expect 0 "$(<sum)" '' python3 -c 'import resource, subprocess
subprocess.run("xocert verify --strict --report json".split(), stderr=subprocess.DEVNULL)
assert resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss < 50_000'
}

test_a_bad_line_is_answered_before_the_next_is_read() {
    coproc listed - 2>&1
    echo 'h8 ??' >&"${COPROC[1]}"
    read -rt 10 answer <&"${COPROC[0]}"
    expect 0 '-:1:4: malformed' '' echo "$answer"
}

test_csv_gains_a_last_column() {
    echo h8 >game
    sum=$(digests game --from moves --size 15)
    expect 0 $',message,digest\n' ... listed game --report csv
    expect 0 ",\"$sum\""$'\n' '' cat <<<"$OUT"
    save game --from moves --size 15 >base
    expect 0 $',message,change,digest\n' ... listed game --report csv --expect-from base
    expect 0 ",,\"$sum\""$'\n' '' cat <<<"$OUT"
}

# Baselines

test_another_board_rule_order_or_list_of_lookups_is_a_change() {
    while read -r line edit; do
        sed -n "${line}p" "$FROZEN/certificates.txt" >file
        save file >base
        sed -i -E "$edit" file
        ABOUT=$edit expect 0 "$SAME" 'warning: base: the baseline has digests, which are compared only with --strict' \
            xocert verify file --expect-from base
        ABOUT=$edit expect 1 ', digest ' '' strict file --expect-from base
    done <<'ROWS'
8 s/"rows":2/"rows":3/;s/"board":\[/&"..",/
1 s/"result"/"rule":"exact",&/
1 s/("moves":\[)(\[.,.\]),(\[.,.\]),(\[.,.\])/\1\4,\3,\2/
16 s/"lookups":.*/"lookups":[]}/
ROWS
}

test_a_baseline_without_digests_must_be_renewed() {
    xocert generate 3 3 5 -o game.json
    save game.json >base
    xocert verify game.json --report json >>base 2>summary
    expect 2 '1 error' "base: bad baseline: the result on line 2 has no digest, which --strict needs; renew the baseline with 'verify --strict --report json > FILE'" \
        strict game.json --expect-from base
}

slow_test_every_change_of_a_claim_is_noticed_and_no_other() {
    expect 0 '| Records |' '' oracle net "$FROZEN/certificates.txt"
    printf %s "$OUT" | expect 1 '' '' grep -vxFf "$SOURCE/docs/ci.md"
}
