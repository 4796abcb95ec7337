# shellcheck shell=bash
# What each judge needs of its layout.
. "$SOURCE/tests/commands/lib/compile.sh"

# usage: package TARGET [OPTION]...
package() { xocert package --for "$@" p >log; }

test_petlja_tests_in_the_order_of_their_names_are_in_their_subtasks() {
    package petlja
    compile validate p/validate.c cc
    local inputs=(p/testcases/*.in) subtask=0 seen=0
    sed -n 's/ *testcases: \[\(.*\)\]/\1/p' p/scoring.yaml | tr -d , >groups
    while read -ra numbers; do
        for number in "${numbers[@]}"; do
            ABOUT="test $number" expect 0 '' '' ./validate --group $subtask <"${inputs[number - 1]}"
        done
        subtask=$((subtask + 1)) seen=$((seen + ${#numbers[@]}))
    done <groups
    expect 0 '' '' test "$subtask $seen" = "5 ${#inputs[@]}"
}

test_petlja_gets_its_statement_and_checker_under_both_names() {
    package petlja
    expect 0 $'---\ntitle: "The Forgotten Game"\ntimelimit: 1\nmemlimit: 512\n---\n' '' \
        head -n 5 p/forgottengame-st.md
    expect 0 '' '' cmp p/forgottengame-st.md p/statement.md
    expect 0 '' '' cmp p/forgottengame-check.cpp p/checker.cpp
}

dmoj_points() { sed -n 's/^- points: //p' p/init.yml | paste -sd ' '; }

# As dmoj-cli's `validate` does it.
expect_dmoj_batches_to_validate() {
    compile validate p/validate.c cc
    local format batch=0 line
    format=$(sed -n 's/^  args_format_string: //p' p/init.yml)
    while read -r line; do
        [[ $line != '- points: '* ]] || batch=$((batch + 1))
        [[ $line =~ in:\ ([^,]*), ]] || continue
        # shellcheck disable=SC2086 # DMOJ splits it too
        ABOUT=$line expect 0 '' '' ./validate ${format/'{batch_no}'/$batch} <"p/${BASH_REMATCH[1]}"
    done <p/init.yml
}

test_dmoj_runs_the_samples_last() {
    package dmoj
    expect 0 $'20 25 25 30 0\n' '' dmoj_points
}

test_dmoj_validates_each_batch_and_tests_the_solution() {
    package dmoj
    expect 0 $'validator:\n  source: validate.c\n  language: C11\n' '' cat p/init.yml
    expect 0 $'--group {batch_no} --batches 1,2,3,4,0\n' '' cat p/init.yml
    expect 0 $'tests:\n- source: solutions/accepted/weave.c\n  language: C11\n  time: 1\n' '' \
        cat p/init.yml
    expect 0 $'  memory: 524288\n  expect: AC\n' '' cat p/init.yml
    expect_files p/solutions/accepted weave.c
    expect_dmoj_batches_to_validate
}

slow_test_pseudolosovia_claims_no_licence() {
    package kattis --problem pseudolosovia
    expect 0 ... '' grep -E '^(license|rights_owner|author):' p/problem.yaml
    expect 0 '' '' test "$OUT" = $'license: unknown\n'
}

test_bapctools_gets_the_2025_format() {
    package bapctools
    expect 0 $'problem_format_version: 2025-09\ntype: pass-fail\nname:\n  en: "The Forgotten Game"
credits: "Dimitrije Erdeljan"\n' '' cat p/problem.yaml
    expect 0 $'limits:\n  memory: 512\n  time_limit: 1\n' '' cat p/problem.yaml
    expect 0 'output_validator_args: [case_sensitive]' '' cat p/data/test_group.yaml
    expect_files p/statement problem.en.tex
    expect_files p/submissions accepted wrong_answer
}

test_bapctools_gets_the_words_of_a_language_that_it_lacks() {
    package bapctools --language sr --max-n 5
    expect 0 'cp -r lang ..' '' cat log
    expect 0 $'\\input{lang/en.tex}\n\\renewcommand{\\langproblem}{Zadatak}\n' '' cat p/lang/sr.tex
    xocert package --for bapctools --max-n 5 english | expect 1 '' '' grep lang
    expect 1 '' '' test -e english/lang
}

test_dmoj_is_told_to_allow_partial_points() {
    package dmoj --max-n 5
    expect 0 'allow partial points' '' cat log
}

test_dmoj_shows_neither_message_nor_output_unless_asked() {
    package dmoj
    expect 0 $'\n    feedback: false\noutput_prefix_length: 0\n' '' cat p/init.yml
    xocert package --for dmoj --feedback full full >log
    expect 1 '' '' grep -E 'feedback|output_prefix_length' full/init.yml
}

test_the_points_reach_each_judge_that_scores() {
    for target in kattis cms petlja; do
        xocert package --for $target --points 1,2,3,94 $target >log
    done
    package dmoj --points 1,2,3,94
    expect 0 $'1 2 3 94 0\n' '' dmoj_points
    expect 0 $'range: 0 94\naccept_score: 94\n' '' cat kattis/data/secret/group4/testdata.yaml
    expect 0 '[[0, 2], [1, 9], [2, ' '' cat cms/task.yaml
    expect 0 $'id: 5\n      score: 94\n' '' cat petlja/scoring.yaml
}

test_each_layout_follows_the_limits_and_the_language() {
    for target in kattis domjudge bapctools cms dmoj petlja; do
        xocert package --for $target --time-limit 1.25 --memory-limit 64 --language sr $target >log
    done
    local title='"Zaboravljena partija"'
    expect 0 "name: $title" '' cat kattis/problem.yaml
    expect 0 $'1.25\n' '' cat kattis/.timelimit
    expect_files kattis/problem_statement problem.sr.tex
    expect 0 $'timelimit = 1.25\n' '' cat domjudge/domjudge-problem.ini
    expect 0 $'name:\n  sr: '"$title" '' cat bapctools/problem.yaml
    expect 0 $'memory: 64\n  time_limit: 1.25\n  time_resolution: 1.25\n' '' \
        cat bapctools/problem.yaml
    expect_files bapctools/statement problem.sr.tex
    expect 0 $'time_limit: 1.25\nmemory_limit: 64\nprimary_language: sr\n' '' cat cms/task.yaml
    expect 0 $'time: 1.25\n  memory: 65536\n' '' cat dmoj/init.yml
    expect 0 "title: $title"$'\ntimelimit: 1.25\nmemlimit: 64\n' '' cat petlja/statement.md
}
