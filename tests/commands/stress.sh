# shellcheck shell=bash
. "$SOURCE/tests/commands/lib/package.sh"

test_a_right_solution_has_no_failure() {
    expect 0 'No failure in the smallest 30 of 25164150' '' \
        xocert stress --inputs 30 -- xocert generate --format text
}

test_json_has_a_null_input_without_a_failure() {
    expect 0 '"passed":3,"input":null}' '' \
        xocert stress --report json --inputs 3 -- xocert generate --format text
}

test_many_jobs_still_find_the_smallest_failure() {
    expect 1 '"passed":10,"input":"3 2 7\n","output":"nemoguce\n","verdict":"WA"' '' \
        xocert stress --jobs 7 --report json -- \
        sh -c 'sed "s/ [78]$/ 1/" | xocert generate --format text'
}

test_a_failure_is_shown_with_a_right_answer() {
    expect 1 'input:
2 2 3

output:
nemoguce

WA: the answer says impossible, but a game with N = 2 and K = 2 can be won on move 3

a right answer:
OX
X.
2 1
' '' xocert stress -- echo nemoguce
}

test_match_has_no_failure_on_pseudolosovia() {
    expect 0 'No failure' '' xocert stress --problem pseudolosovia --inputs 40 -- xocert match
}

test_it_stops_when_the_time_is_up() {
    expect 0 'The time is up' '' xocert stress --seconds 1 -- xocert generate --format text
}

# usage: right_unless CONDITION
# A solution that says "impossible" where the condition on n, k and t holds.
right_unless() {
    cat >solution <<END
read -r n k t
if [ \$(($1)) = 1 ]; then echo nemoguce; else xocert generate \$n \$k \$t --format text; fi
END
}

slow_test_a_large_failure_is_found_and_shrunk() {
    right_unless 'n > 50'
    expect 1 '"input":"51 2 3\n"' '' xocert stress --seconds 2 --report json -- sh solution
}

test_inputs_keeps_to_the_smallest() {
    right_unless 'n > 3'
    expect 0 'smallest 22 of 25164150 inputs, up to 3 3 9.' '' xocert stress --inputs 22 -- sh solution
}

test_a_pseudolosovia_failure_is_shrunk_to_one_match_and_query() {
    link_package p pseudolosovia testlib
    cc -o wrong p/solutions/wrong_answer/x_always_starts.c
    expect 1 'It was shrunk in' '' xocert stress --problem pseudolosovia -- ./wrong
    sed -n '/^input:/,/^$/p' <<<"$OUT" | sed '1d;$d' >input
    expect 0 '7 input' '' wc -l input
    ./wrong <input >output
    expect 1 '' 'wrong answer' xocert judge --problem pseudolosovia input output
}

test_a_wrong_board_is_drawn() {
    # shellcheck disable=SC2016 # the inner shell expands them
    expect 1 '( ) line at fault' '' xocert stress -- \
        sh -c 'read -r n k t; if [ "$t" = 4 ]; then echo XX OO 2 2; else xocert generate "$n" "$k" "$t" --format text; fi'
}

test_scratch_keeps_the_current_folder_clean() {
    expect 0 'No failure' '' xocert stress --scratch --inputs 2 -- sh -c 'touch left; echo nemoguce'
    expect_files .
}
