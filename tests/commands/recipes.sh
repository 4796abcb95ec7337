# shellcheck shell=bash
# The commands in the pre-commit hooks and in the recipes of docs/ci.md do their job.

setup() {
    mkdir games
    xocert generate 3 3 5 -o games/won.json
    xocert verify games --strict --report json >baseline.jsonl 2>summary
}

hook() { sed -n "/^- id: $1\$/,/^\$/s/^  $2: //p" "$SOURCE/.pre-commit-hooks.yaml"; }

test_the_hook_for_files_fails_on_a_false_claim() {
    command="$(hook xocert-verify entry) $(hook xocert-verify args | tr -d '[]')"
    echo '(;B[hh];W[hh])' >./-a.sgf
    expect 0 '1 verified' '' sh -c "$command games/won.json"
    expect 1 '-a.sgf: rejected' '' sh -c "$command games/won.json -a.sgf"
}

test_the_hook_takes_the_endings_that_a_folder_is_searched_for() {
    mkdir empty
    expect 2 ... 'ends in' xocert verify empty
    grep -o '\.[a-z]*' <<<"$ERR" | sed 'p;s/$/.GZ/' >names
    expect 0 .sgf.GZ '' cat names
    expect 1 '' '' grep -vP "$(hook xocert-verify files | tr -d "'")" names
}

test_the_hook_for_a_baseline_fails_on_a_change() {
    command="$(hook xocert-baseline entry) baseline.jsonl games"
    xocert verify games --report json >baseline.jsonl 2>summary
    expect 0 'all as in the baseline' '' sh -c "$command"
    xocert generate 3 3 7 -o games/won.json
    expect 1 '1 changed' '' sh -c "$command"
}

test_the_hooks_are_strict_as_the_manual_configures_them() {
    sed -n 's/^ *args: \[\(.*\)\]$/\1/p' "$SOURCE/docs/ci.md" | tr -d , >args
    { read -r files && read -r folder; } <args
    echo '(;GM[4]RE[B+R];B[hh])' >resigned.sgf
    expect 1 'X is said to win' '' sh -c "$(hook xocert-verify entry) $files resigned.sgf"
    xocert generate 3 3 5 --seed 1 -o games/won.json
    expect 1 ', digest ' '' sh -c "$(hook xocert-baseline entry) $folder"
}

test_the_gitlab_recipe_fails_on_a_change() {
    ln -s "$BUILD" build-xocert
    grep -o 'build-xocert/xocert-verify.*' "$SOURCE/docs/ci.md" >commands
    expect 0 '' 'all as in the baseline' sh -e commands
    xocert generate 3 3 5 --seed 1 -o games/won.json
    expect 1 '' '1 changed' sh commands
    expect 0 '<failure type="changed"' '' cat xocert.xml
}
