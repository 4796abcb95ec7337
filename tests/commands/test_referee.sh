# shellcheck shell=bash
# shellcheck disable=SC2016 # the backquotes are Markdown's, and the scripts are another shell's

PAGE=$SOURCE/docs/test-referee.md
ORACLE=$BUILD/tests/oracle_referee
RIGHT='every answer is right'

# usage: example LANGUAGE [NUMBER]
example() { awk -v wanted="$1" -v n="${2-1}" '/^```/ { on = $0 == "```" wanted && ++seen == n; next } on' "$PAGE"; }

setup() {
    cp "$SOURCE"/tests/support/referee.{py,js,h} .
    example python >adapter.py
}

try() { xocert test-referee "$1" "$2" --games 200 "${@:3}"; }
python_referee() { try "$@" -- python3 -B adapter.py; }
shell_referee() { try 3 3 "${@:2}" -- sh -c "$1"; }

# usage: of_each_failure EXPRESSION
# Prints it for each failure of the JSON report in $OUT.
of_each_failure() {
    python3 -c 'import json, sys
for row in map(json.loads, sys.stdin):
    if "kind" in row: print(eval(sys.argv[1], row))' "$1" <<<"${OUT%$'\n'}"
}

test_the_manuals_three_adapters_pass() {
    example js >adapter.js
    example c >adapter.c
    cc adapter.c -o adapter
    for command in 'python3 -B adapter.py' 'node adapter.js' ./adapter; do
        # shellcheck disable=SC2086
        expect 0 "200 random): $RIGHT" '' try 4x5 3 -- $command
    done
}

test_the_manuals_report_is_current() {
    sed -i 's/, (1, -1):/:/' referee.py
    expect 1 ... '' python_referee 3 3 --legal-only
    example text 3 | expect 0 '' '' diff - <(printf %s "$OUT")
}

slow_test_a_foul_may_lose_or_be_refused() {
    expect 0 "$RIGHT" '' try 6 5 --rule renju -- "$ORACLE" renju
    expect 0 "$RIGHT" '' try 6 5 --rule renju -- "$ORACLE" renju refuses-fouls
}

slow_test_the_oracle_passes_under_its_own_rule_only() {
    for rule in freestyle exact renju caro exact-caro; do
        ABOUT=$rule expect 0 "$RIGHT" '' try 7x8 5 --rule $rule --gravity -- "$ORACLE" $rule gravity
        for other in freestyle exact renju caro exact-caro; do
            status=1 && [[ $rule != "$other" ]] || status=0
            ABOUT="$rule, $other" expect $status ... '' try 7x8 5 --rule $rule -- "$ORACLE" $other
        done
    done
}

test_each_kind_is_counted_and_shrunk_to_its_fewest_moves() {
    sed -i 's/if self.result or (row, col) in self.stones/if False/; s/0 <= col </col </' referee.py
    sed -i 's/>= self.k/== self.k/' referee.py
    expect 1 ... '' python_referee 5 3 --report json
    of_each_failure '"%s %d %s %s" % (kind, len(moves), expected[-1], got[-1])' >kinds
    failed=$(of_each_failure count | paste -sd+)
    expect 0 "\"failed\":$((failed))}" '' tail -n 1 <<<"${OUT%$'\n'}"
    for row in 'allowed-after-end 6 illegal -' 'allowed-occupied 2 illegal -' \
        'allowed-off-board 1 illegal -' 'missed-win 7 X -'; do
        expect 0 "$row" '' cat kinds
    done
}

slow_test_shrinking_lets_stones_fall() {
    sed -i 's/(0, 1), (1, 0)/(1, 0)/' referee.py
    expect 1 ... '' python_referee 6x7 4 --gravity --legal-only --report json
    expect 0 'missed-win 7' '' of_each_failure '"%s %d" % (kind, len(moves))'
}

slow_test_a_false_end_says_why_the_game_goes_on() {
    expect 1 'has 4 stones, (' '' try 5 3 --rule exact --legal-only -- "$ORACLE" freestyle
    expect 0 'under this rule a line has exactly 3' '' echo "$OUT"
    expect 1 'the opponent has shut both its ends' '' try 5 3 --rule caro -- "$ORACLE" freestyle
    expect 1 'X has no fouls under this rule' '' try 6 5 -- "$ORACLE" renju
    sed -i 's/>= self.k/>= self.k - 1/' referee.py
    expect 1 'and a line needs 3 with no gap' '' python_referee 4 3
}

test_playing_on_is_one_failure_and_blames_no_legal_move() {
    sed -i 's/if self.result or /if /' referee.py
    expect 1 'failed, in 1 way' '' python_referee 4 3
    report=$OUT
    expect 0 "A move after the game's end was allowed." '' echo "$report"
    expect 0 'move 6 of 6, O at (4,2), is not allowed: X has already won' '' echo "$report"
}

test_a_missed_win_says_what_the_games_share() {
    sed -i 's/, (1, 1), (1, -1):/:/' referee.py
    expect 1 'In all of them, the line is diagonal.' '' python_referee 5 3 --legal-only
    expect 1 '' '' grep 'keep something\|legal-only' <<<"$OUT"
}

slow_test_a_refused_five_says_that_it_beats_a_foul() {
    expect 1 'Exactly five wins, even if' '' try 6 5 --rule renju -- \
        sh -c "$ORACLE renju | sed -u s/X/illegal/"
}

slow_test_a_mistake_in_the_adapter_gets_a_hint() {
    mv adapter.py right.py
    while IFS='|' read -r hint edit options; do
        sed "$edit" right.py >adapter.py
        for form in text json; do
            # shellcheck disable=SC2086
            ABOUT=$edit expect 1 "$hint" '' python_referee 4x5 3 --report $form $options
        done
    done <<'END'
A move is [row, column], from 1|s/row - 1, col - 1/row, col/
A move is [row, column], from 1|s/for row, col/for col, row/
keep something from one game to the next|s/referee = /&globals().get("referee") or /
to its caller, use --legal-only|s/"illegal"/"-"/
takes only a column|s/row - 1, col/game["rows"] - 1 - sum(c == col - 1 for _, c in referee.stones), col/|--gravity
END
}

slow_test_legal_only_sends_no_illegal_move() {
    sed -i 's/raise ValueError/raise SystemExit/' referee.py
    expect 0 " 0 illegal, 200 random): $RIGHT" '' python_referee 4 3 --legal-only
    expect 1 'The last move is illegal: answer it with illegal, or use --legal-only' '' python_referee 4 3
}

test_the_command_is_started_once_and_a_seed_fixes_the_games() {
    for seed in 1 1 2; do
        expect 1 ... '' shell_referee "echo >>starts; tee sent | $ORACLE exact gravity" --seed $seed
        cksum <sent >>sums
    done
    expect 0 '3 starts' '' wc -l starts
    uniq -c sums | expect 0 $'2\n1\n' '' awk '{ print $1 }'
}

test_each_breakdown_names_its_cause_and_the_game() {
    while IFS='|' read -r kind cause script; do
        ABOUT=$script expect 1 "$cause" '' shell_referee "$script"
        expect 0 $'\nsent      {"rows":3,"cols":3,"k":3,"moves":[[' '' echo "$OUT"
        expect 1 "{\"kind\":\"$kind\",\"count\":1,\"case\":\"line-end\"" '' shell_referee "$script" --report json
    done <<'END'
crash|crashed (exit status 3: Error: no board)|read -r l; echo 'Error: no board' >&2; exit 3
crash|killed by signal 11|read -r l; kill -SEGV $$
crash|ended without an answer|true
stray-text|printed 'placing \x1B[1m5', which is no answer|read -r l; printf 'placing \033[1m5\n'
stray-text|printed 'x'|read -r l; echo x
stray-text|printed '\x00\x00|head -c 99999 /dev/zero
too-few-words|answered 1 word for 5 moves|read -r l; echo -
stray-text|printed '- X' as a second line|read -r l; printf '%s\n%s\n' '- - - - X' '- X' | cat
too-few-words|answered 0 words for 5 moves. Print no empty line|read -r l; echo
too-many-words|answered 6 words for 5 moves|read -r l; echo - - - - X -
END
}

slow_test_failures_before_a_crash_are_kept() {
    sed -i 's/>= self.k/== self.k/; s/raise ValueError/raise KeyError/' referee.py
    expect 1 ... '' python_referee 5 3 --report json
    expect 0 $'missed-win\ncrash' '' of_each_failure kind
}

test_windows_line_ends_and_a_talkative_standard_error_are_harmless() {
    sed -i 's/print(/print("x" * 9999, file=sys.stderr); &/; s/flush=/end="\\r\\n", &/' adapter.py
    expect 0 "$RIGHT" '' python_referee 3 3
}

# They wait side by side.
slow_test_silence_is_told_apart() {
    sed 's/, flush=True//' adapter.py >unflushed.py
    sed 's/flush=True/end="", &/' adapter.py >unended.py
    (expect 1 'Flush standard output' '' try 3 3 -- env -u PYTHONUNBUFFERED python3 -B unflushed.py) &
    (expect 1 'may only be slow to start' '' shell_referee "sleep 11; exec $ORACLE freestyle") &
    (expect 1 'did not end the line' '' try 3 3 -- python3 -B unended.py) &
    (expect 1 'must print a line for each game' '' shell_referee 'cat >sent; true') &
    (expect 1 'closed its standard output' '' shell_referee 'exec sleep 60 >&-') &
    expect 1 'no answer in 10 seconds: it hangs' '' shell_referee 'echo $$ >pid; exec sleep 60'
    expect 1 '' '' test -e "/proc/$(<pid)"
    wait
}

test_nothing_is_left_running() {
    stay='setsid sleep 60 >/dev/null 2>&1 & echo $! >pid'
    expect 0 "$RIGHT" '' shell_referee "$stay; exec $ORACLE freestyle"
    expect 1 '' '' test -e "/proc/$(<pid)"
    for signal in TERM KILL; do
        rm pid
        xocert test-referee 3 3 -- sh -c "$stay; exec sleep 60" &
        until [[ -s pid ]]; do sleep 0.01; done
        { kill -$signal $! && wait $!; } 2>log || true
        expect 0 '' '' timeout 20 tail -s 0.01 --pid "$(<pid)" -f /dev/null
    done
}

test_an_interrupt_keeps_the_failures_so_far() {
    sed -i 's/, (1, -1):/:/; s/raise ValueError.*/open("stuck", "w"); input()/' referee.py
    xocert test-referee 3 3 -- python3 -B adapter.py >report &
    until [[ -e stuck ]]; do sleep 0.01; done
    { kill $! && wait $!; } 2>log || true
    expect 0 'Failure 1 of 1: A winning move was missed' '' cat report
    count=$(sed -n 's/^This happened in \([0-9]*\) .*/\1/p' report)
    expect 0 " $count failed, in 1 way; the rest were not sent" '' cat report
}

test_a_command_that_cannot_start_is_an_error() {
    printf '#!/usr/bin/env no-such-language\n' >script
    chmod +x script
    expect 2 '' "cannot run './missing'" try 3 3 -- ./missing
    expect 2 '' no-such-language try 3 3 -- ./script
}

test_usage() {
    expect 2 '' "expected the referee's command after --" xocert test-referee 3 3
    expect 2 '' 'expected the two values SIZE K, found 1' xocert test-referee 3 -- true
    expect 2 '' 'renju needs K to be 5' try 9 4 --rule renju -- true
}

test_junit_has_a_case_for_each_kind() {
    count='import sys, xml.etree.ElementTree as xml
suite = xml.parse(sys.stdin).find("testsuite")
print(suite.get("tests"), [failure.get("type") for failure in suite.iter("failure")])'
    expect 0 ... '' python_referee 3 3 --report junit
    expect 0 '1 []' '' python3 -c "$count" <<<"$OUT"
    expect 1 ... '' shell_referee 'read -r l; printf "<&\033\n"' --report junit
    expect 0 "1 ['stray-text']" '' python3 -c "$count" <<<"$OUT"
}

# Its line and its answer are longer than a pipe holds.
slow_test_a_game_that_fills_a_large_board() {
    expect 0 "$RIGHT" '' xocert test-referee 190 5 --games 5 -- python3 -B adapter.py
}
