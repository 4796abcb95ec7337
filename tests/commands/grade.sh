# shellcheck shell=bash
# shellcheck disable=SC2016 # the solution's shell expands these

setup() {
    mkdir tmp
    export TMPDIR=$PWD/tmp
}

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

slow_test_match_scores_100_on_pseudolosovia() {
    expect 0 '"score":100,' '' \
        xocert grade --problem pseudolosovia --report json -- xocert match --no-check
}

test_a_missing_solution_is_an_error() {
    expect 2 '' "cannot run './absent': No such file" xocert grade -- ./absent
}

test_a_command_is_required() { expect 2 '' "expected the solution's command" xocert grade; }

without_input() { "$@" <&-; }

test_closed_input_changes_no_score() {
    expect 0 'score: 100/100' '' without_input xocert grade --max-n 5 -- xocert generate --format text
}

test_scratch_keeps_runs_apart_and_our_files_whole() {
    cp "$FIXTURES/solutions/scratch-files.sh" .
    echo mine >input.txt
    expect 0 'score: 100/100' '' xocert grade --max-n 5 --scratch --jobs 4 -- ./scratch-files.sh
    expect 0 mine '' cat input.txt
    expect_files . input.txt scratch-files.sh tmp
    expect_files tmp
}

test_scratch_starts_empty_and_takes_relative_arguments() {
    echo '[ -z "$(ls -A)" ] && [ "$1" = "$PWD" ] && : >left && exec xocert generate --format "$2"' >s.sh
    : >text
    expect 0 'score: 100/100' '' xocert grade --max-n 5 --scratch -- sh s.sh {} text
}

test_scratch_explains_a_path_that_it_could_not_see() {
    expect 1 'it runs in a scratch folder' '' xocert grade --max-n 5 --scratch -- sh -c './s || exit'
}

test_scratch_goes_whatever_it_holds() {
    mkdir ours
    : >ours/file
    expect 1 'score: 0/100' '' xocert grade --scratch -- \
        sh -c 'read -r n _; [ "$n" = 7 ] || exit; mkdir -p a/b; ln -s "$0" a/b/link; chmod 0 a/b a .' "$PWD/ours"
    expect_files tmp
    expect_files ours file
}

test_scratch_goes_on_an_interruption() {
    expect 130 ... ... sh -c 'exec xocert grade --scratch -- sh -c ": >file; kill -INT $$; sleep 300"'
    expect_files tmp
}

test_scratch_needs_a_temporary_folder() {
    expect 2 '' 'cannot make a scratch folder in absent: No such file' \
        env TMPDIR=absent xocert grade --scratch -- true
}

# usage: keep_answer 'N K T' COMMAND: grades a solution that runs the command for that one input
keep_answer() {
    expect 1 "($1): " '' xocert grade --keep kept/here -- sh -c \
        'read -r input; if [ "$input" = "$0" ]; then eval "$1"; else exec xocert generate $input --format text; fi' "$@"
}

test_keep_saves_the_failing_test_and_draws_its_line() {
    keep_answer '3 3 7' 'echo XXX OO. XO. 3 1'
    expect_files kept/here test-009.{ans,in,out,txt}
    cd kept/here || return
    expect 0 $'3 3 7\n' '' cat test-009.in
    expect 0 $'XXX OO. XO. 3 1\n' '' cat test-009.out
    expect 0 '' ... xocert judge test-009.in test-009.ans
    expect 0 '
    1  2  3
 1 (X)(X)(X)
 2  O  O  .
 3 [X] O  .
( ) line at fault   [ ] last move
' '' cat test-009.txt
}

slow_test_keep_marks_a_wrong_last_move_in_a_window() {
    keep_answer '100 100 10000' 'xocert generate $input --format text | sed "\$s/.*/100 0/"'
    expect 0 'rows 1 to 20 and columns 1 to 20 of 100' '' cat kept/here/*.txt
    keep_answer '100 2 3' 'xocert generate $input --format text | sed "\$s/.*/50 100/"'
    expect 0 $' . >.<\n51 ' '' cat kept/here/*.txt
    expect 0 $'rows 40 to 59 and columns 81 to 100 of 100\n> < last move, at fault' '' cat kept/here/*.txt
}

test_keep_replaces_only_what_it_kept_before() {
    mkdir -p kept/here
    touch kept/here/{test-050.in,test-050.c,test-060.in,notes}
    echo 'WA: from before' >kept/here/test-050.txt
    echo 'mine: a note' >kept/here/test-060.txt
    expect 2 '' 'cannot run' xocert grade --keep kept/here -- ./typo
    expect 0 '' '' test -e kept/here/test-050.in
    keep_answer '4 3 5' 'echo nemoguce'
    expect_files kept/here notes test-001.{ans,in,out,txt} test-050.c test-060.{in,txt}
    expect 0 1 '' wc -l <kept/here/test-001.txt
}

test_keep_needs_a_folder() {
    : >file
    expect 2 '' 'cannot keep tests in file: Not a directory' xocert grade --keep file -- true
}

slow_test_keep_draws_the_far_corner_of_the_largest_board() {
    echo 1000 2 3 >extra
    { yes "$(printf %1000s '' | tr ' ' .)" || true; } | head -n 999 >board
    printf '%996sO.XX\n' '' | tr ' ' . >>board
    expect 1 'score: 0/100' '' xocert grade --max-n 1000 --extra-tests extra --keep kept -- \
        sh -c '[ "$(cat)" != "1000 2 3" ] || { cat board; echo 1000 997; }'
    expect 0 $' 999 1000\n' '' cat kept/*.txt
    expect 0 $'>O<   .    X    X\nrows 981 to 1000 and columns 981 to 1000 of 1000' '' cat kept/*.txt
}
