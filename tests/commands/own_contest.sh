# shellcheck shell=bash
# The options that make a contest one's own.
. "$SOURCE/tests/commands/lib/compile.sh"
. "$SOURCE/tests/commands/lib/package.sh"

# usage: package FOLDER [OPTION]...
package() { expect 0 'Next: ' '' xocert package --for testlib "$@"; }
inputs() { printf '%s\n' "$1"/tests/*.in | sort -V | xargs cat; }
compile_c() { compile "$1" "$2" cc -std=c11 -O1; }

# usage: refuses REASON OPTION...
refuses() {
    expect 2 '' "$1" xocert package --for testlib p "${@:2}"
    expect 1 '' '' test -e p
}

# usage: holds FOLDER INPUT...
holds() {
    inputs "$1" >held
    for input in "${@:2}"; do
        expect 0 "$input" '' grep -x "$input" held
    done
}

# Each test is in range, stands in the subtask that it fits, and is there once.
# usage: is_well_formed FOLDER MAX-N
is_well_formed() {
    inputs "$1" | sort | expect 0 '' '' uniq -d
    # shellcheck disable=SC2016 # the dollars are awk's
    inputs "$1" | expect 0 '' '' awk -v most="$2" '
        NR == FNR { if (FNR > 1) for (i = $3; i <= $4; i++) group[i] = $1; next }
        { fits = FNR <= 2 ? 0 : $1 == 3 && $2 == 3 ? 1 : $2 == 2 ? 2 : 4 * $3 <= $1 * $1 ? 3 : 4 }
        group[FNR] != fits || $2 < 2 || $2 > $1 || $1 > most || $3 < 1 || $3 > $1 * $1
        $1 == most { reached[fits] = 1 }
        END { if (!reached[2] || !reached[3] || !reached[4]) print "no test of the largest N" }
        ' "$1/subtasks.txt" -
}

# usage: solutions_keep_their_scores FOLDER OPTION...
solutions_keep_their_scores() {
    for row in weave:100 half_the_board:75 no_bottom_row:70 counts_from_zero:0; do
        compile_c solution "$1"/solutions/*/"${row%:*}.c"
        expect $((${row#*:} < 100)) "score: ${row#*:}/100" '' xocert grade "${@:2}" -- ./solution
    done
}

test_the_usual_tests_are_the_released_ones() {
    package f --max-n 100 --time-limit 3 --language sr
    link_package p pseudolosovia testlib
    inputs f | expect 0 '961001162 897' '' cksum
    cat p/tests/{01,0[3-9],1[0-3]}.in | expect 0 '1327234250 17230222' '' cksum
}

test_a_seed_keeps_the_boundaries() {
    for seed in 0 1 18446744073709551615; do
        export ABOUT="seed $seed"
        package "p$seed" --seed "$seed"
        is_well_formed "p$seed" 100
        holds "p$seed" '3 3 9' '99 2 4951' '99 2 4952' '100 100 199' '9 4 20' '5 4 16' '100 3 10000' \
            '100 50 10000' '99 50 9801' '100 51 100' '100 51 101'
    done
}

test_a_seeded_round_shares_the_inputs_that_the_docs_say() {
    package usual
    for seed in 0 7 7140925386; do
        package "p$seed" --seed $seed
        local shared all
        shared=$(sort <(inputs usual) <(inputs "p$seed") | uniq -d | wc -l)
        all=$(inputs "p$seed" | wc -l)
        expect 0 "shares $shared of its $all inputs" '' cat "$SOURCE/docs/contest.md"
    done
}

slow_test_a_seed_keeps_the_scores() {
    package p --seed 1
    solutions_keep_their_scores p --seed 1
}

test_a_seed_gives_the_same_tests_each_time() {
    package a --seed 7
    package b --seed 7
    package c --seed 8
    expect 0 '' '' diff -r a/tests b/tests
    expect 1 differ '' diff -rq a/tests c/tests
}

slow_test_learning_the_usual_tests_by_heart_scores_only_the_exhaustive_subtask() {
    package usual
    for file in usual/tests/*.in; do
        cp "${file%.in}.out" "$(<"$file")"
    done
    # shellcheck disable=SC2016 # the dollar is the pupil's
    local pupil=(sh -c 'read -r line; exec cat "$line"')
    expect 0 'score: 100/100' '' xocert grade -- "${pupil[@]}"
    expect 1 'score: 20/100' '' xocert grade --seed 0 -- "${pupil[@]}"
}

slow_test_a_seed_changes_every_secret_archive() {
    link_package usual pseudolosovia testlib
    package seeded --problem pseudolosovia --seed 0
    cksum {usual,seeded}/tests/*.in | cut -d' ' -f1 | sort | uniq -d >shared
    local files=(seeded/tests/*.in)
    cksum "${files[@]:0:2}" | cut -d' ' -f1 | sort | expect 0 '' '' diff - shared
    cat "${files[0]}" "${files[@]:2:11}" | expect 0 '441136881 17198559' '' cksum # as released
    compile_c validate seeded/validate.c
    for file in "${files[@]}"; do
        expect 0 '' '' ./validate <"$file"
    done
    for name in x_always_starts steps_from_the_cell; do
        compile_c wrong "seeded/solutions/wrong_answer/$name.c"
        ./wrong <"${files[3]}" >out
        expect 1 '' 'wrong answer' xocert judge --problem pseudolosovia "${files[3]}" out
    done
}

# usage: tests_fit MAX-N...
tests_fit() {
    for most; do
        export ABOUT="--max-n $most"
        package "p$most" --max-n "$most"
        is_well_formed "p$most" "$most"
        package "s$most" --max-n "$most" --seed "$most"
        is_well_formed "s$most" "$most"
    done
}

test_the_tests_fit_a_small_largest_n() { tests_fit 6; }

slow_test_the_tests_fit_any_largest_n() {
    tests_fit 5 7 8 12 50 99 101 202
    solutions_keep_their_scores p5 --max-n 5
}

slow_test_everything_follows_the_largest_n() {
    package p --max-n 1000
    is_well_formed p 1000
    holds p '999 2 499501' '999 2 499502' '1000 2 500001' '1000 2 500002' '1000 1000 1998' \
        '1000 1000 1999' '999 4 249500' '999 998 998001' '1000 1000 1000000' '5 4 16'
    expect 0 '2 ≤ K ≤ N ≤ 1000 and' '' cat p/statement.md
    compile_c validate p/validate.c
    compile_c checker p/checker.c
    compile_c weave p/solutions/accepted/weave.c
    echo 1000 7 1000000 >in
    echo 1001 7 1 >beyond
    ./weave <in >out
    expect 0 '' '' ./validate <in
    expect 1 '' 'N <= 1000,' ./validate <beyond
    expect 0 '' ok ./checker in out
    expect 3 '' 'N <= 1000,' ./checker beyond out
    expect 0 '' ok xocert judge --max-n 1000 --certificate game.json in out
    expect 0 'O wins on move 1000000' '' xocert verify game.json
    expect 3 '' 'N <= 999,' xocert judge --max-n 999 in out
    expect 3 '' 'N <= 100,' xocert judge in out
}

test_stress_ends_at_the_largest_n() {
    expect 0 '"passed":170,' '' xocert stress --max-n 5 --inputs 1000 --report json -- \
        xocert generate --format text
}

test_the_limits_and_points_reach_the_judge() {
    expect 0 ... '' xocert package --for cms p --time-limit 0.25 --memory-limit 64 --points '1, 9,40,50'
    expect 0 $'time_limit: 0.25\nmemory_limit: 64\n' '' cat p/task.yaml
    expect 0 '[1, 9], [9, 23], [40, ' '' cat p/task.yaml
    expect 0 'Time: 0.25 s. Memory: 64 MiB.' '' cat p/statement/statement.tex
    expect 0 'Subtask 1 (1 point)' '' cat p/statement/statement.tex
}

test_grade_gives_the_points_chosen() {
    package p
    compile_c partial p/solutions/*/half_the_board.c
    expect 1 'score: 91/100' '' xocert grade --points 1,9,40,50 -- ./partial
}

test_extra_tests_join_their_subtasks_once() {
    printf '%s\n' '# Ours' '8 8 64' '' ' 8 2 9  # pairs' $'8\t3 5' '8 8 64' '5 4 16' '4 3 5' >extra
    package usual
    package p --extra-tests extra
    is_well_formed p 100
    sort <(inputs usual) <(inputs p) | uniq -u | expect 0 '8 2 9,8 3 5,8 8 64' '' paste -sd,
    sed 's/$/\r/' extra | iconv -f UTF-8 -t UTF-16 >windows
    { printf '\xef\xbb\xbf' && tr '\n' '\r' <extra; } >mac
    for file in windows mac; do
        package "$file.p" --extra-tests "$file"
        expect 0 '' '' diff -r p/tests "$file.p/tests"
    done
}

test_every_file_of_extra_tests_is_read() {
    echo 8 8 64 >first
    echo 8 8 63 >second
    package p --extra-tests first --extra-tests second
    holds p '8 8 64' '8 8 63'
    : >second
    expect 2 '' "second: there is no 'N K T' line" \
        xocert grade --extra-tests first --extra-tests second -- true
}

test_a_bad_extra_test_is_named() {
    while IFS='|' read -r line reason; do
        printf '# Ours\n5 4 16\n%s\n6 4 16\n' "$line" >extra
        refuses "extra:3:$reason" --extra-tests extra
    done <<'END'
101 3 5|1: N must be at most 100 (--max-n), found 101
5 6 11|1: K must be from 2 to N = 5, found 6
5 3 26|1: T must be at most N*N = 25, found 26
5x6 3 5|1: the board must be square
5 3|4: expected T
5 3 5 5|7: expected the end of the line
5 3 0|5: T must be
END
    echo '# None' >extra
    refuses "extra: there is no 'N K T' line" --extra-tests extra
    refuses 'missing: cannot open' --extra-tests missing
}

test_extra_tests_have_a_limit() {
    seq -f '30 3 %g' 500 >extra
    package full --extra-tests extra --max-n 30
    is_well_formed full 30
    echo 30 3 501 >>extra
    refuses 'extra:501:1: there are more than 500 extra tests' --extra-tests extra
}

test_a_value_that_cannot_work_leaves_no_folder() {
    for value in 4 1001 x ''; do refuses '--max-n must be' --max-n "$value"; done
    for value in 0 -1 1,5 1s 1e1 nan . '' 0.0125 601; do
        refuses '--time-limit must be seconds from 0.01 to 600' --time-limit "$value"
    done
    for value in 7 64M 65537; do refuses '--memory-limit (in MiB) must be' --memory-limit "$value"; done
    for value in 50,50 '20,25,25,30,' ''; do refuses '--points must be 4 numbers' --points "$value"; done
    for value in 0,40,30,30 20,,50,30 19.5,25.5,25,30; do refuses 'each of --points' --points "$value"; done
    refuses '--points must add up to 100, not 10' --points 1,2,3,4
    refuses '--seed must be a whole number' --seed -1
    expect 3 '' '--max-n must be' xocert judge --max-n 1001 in out
    expect 2 '' '--time-limit must be' xocert stress --time-limit 0 -- true
    expect 2 '' 'must add up' xocert grade --points 1,2,3,4 -- true
}

test_an_option_must_fit_the_problem() {
    refuses '--max-n does not apply to pseudolosovia' --max-n 100 --problem pseudolosovia
    refuses "--language must be en or sr for forgotten-game, found 'pl'" --language pl
    refuses '--language must be en or pl for pseudolosovia' --language sr --problem pseudolosovia
}

test_the_statement_explains_its_samples_after_them() {
    package p --max-n 5
    for text in 'the game was drawn' $'OXO.\n.X..\n.X..\n....\n2 2\n' \
        $'nemoguce\n```\n\n## The samples explained\n\nIn the first sample, X marks'; do
        expect 0 "$text" '' cat p/statement.md
    done
}

# Each board that the explanation names has a verdict in its sample.
slow_test_pseudolosovias_statement_explains_its_samples() {
    link_package p pseudolosovia testlib
    for text in $'\n\nThe people of Pseudolosovia' 'move in turn' 'even if m = 0' \
        $'0 0 ?\n```\n\n## The samples explained'; do
        expect 0 "$text" '' cat p/statement.md
    done
    # shellcheck disable=SC2016 # the backquotes are Markdown's
    for statement in "$SOURCE"/src/contest/pseudolosovia/statement*.md; do
        grep -oE '`[XO]{5,}`' "$statement" | tr -d '`' |
            expect 0 'XXOOXO OXXXOO OXXOXO XOOOXX OXXOXO XXXOO OOOXX' '' paste -sd' '
    done
    { head -n -3 p/tests/01.in && printf '%s\n' 4 XXOOXO OXXXOO OXXOXO XOOOXX; } |
        expect 0 '1 1 -1 1' '' xocert match
    { head -n -4 p/tests/02.in && printf '%s\n' 2 XXXOO OOOXX; } | expect 0 '0 0' '' xocert match
}

test_the_serbian_statement() {
    package p --language sr --max-n 20 --points 21,11,38,30 --time-limit 1.5
    for text in '# Zaboravljena partija' 'N ≤ 20 i' '(21 poen)' '(11 poena)' 'svi ostali ulazi' \
        $'## Ograničenja\n\nVreme: 1,5 s.' $'## Primer 2\n\nUlaz:' $'```\n\n## Objašnjenje' \
        $'.\n\n## Izvor' Erdeljan nerešeno; do
        expect 0 "$text" '' cat p/statement.md
    done
    expect 0 ... '' xocert package --for domjudge d --language sr --max-n 5
    expect 0 '<html lang="sr">' '' cat d/problem.html
}

slow_test_the_polish_statement_has_a_font_with_its_letters() {
    expect 0 ... '' xocert package --for cms p --problem pseudolosovia --language pl
    for text in '[T1]{fontenc}' '{lmodern}' 'Pseudolosowia}' '{Wejście}' 'Pamięć: 256 MiB'; do
        expect 0 "$text" '' cat p/statement/statement.tex
    done
}
