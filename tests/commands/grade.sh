# shellcheck shell=bash

test_a_right_solution_scores_100() {
    expect 0 $'\nscore: 100/100\n' '' xocert grade -- xocert generate --format text
}

test_always_impossible_scores_0() {
    expect 1 '"score":0,' '' xocert grade --report json -- echo nemoguce
}

test_one_wrong_answer_loses_its_subtask() {
    why='the answer says impossible, but a game with N = 3 and K = 2 can be won on move 7'
    expect 1 "(3 2 7): WA: $why"$'\n\nscore: 75/100\n' '' \
        xocert grade -- sh -c 'sed "s/^3 2 7$/3 2 8/" | xocert generate --format text'
}

test_match_scores_100_on_pseudolosovia() {
    expect 0 '"score":100,' '' \
        xocert grade --problem pseudolosovia --report json -- xocert match --no-check
}

test_a_missing_solution_is_an_error() {
    expect 2 '' "cannot run './absent': No such file" xocert grade -- ./absent
}

test_a_command_is_required() { expect 2 '' "expected the solution's command" xocert grade; }
