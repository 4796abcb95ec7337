# shellcheck shell=bash
# The steps of action.yml do their job, under a stand-in for GitHub's runner.
# shellcheck disable=SC2016 # the dollars and backquotes are meant to stay text

BAD='(;B[hh];W[hh])'
# What the build reads. The slow case builds from a copy of these alone, so none is left out.
BUILT_FROM=(CMakeLists.txt bench cmake include scripts/action scripts/lib src)

action() { /usr/bin/python3 -B "$SOURCE/tests/commands/lib/run_action.py" "$ACTION" "$TOP/cache" "$@"; }

key() {
    RUNNER_OS=Linux RUNNER_ARCH=${1-X64} RUNNER_TEMP=$TOP GITHUB_OUTPUT=/dev/stdout \
        "$ACTION/scripts/action/name" | sed -n 's/^key=//p'
}

copy_the_action() {
    ACTION="$TOP/the action"
    mkdir "$ACTION"
    (cd "$SOURCE" && cp -R --parents action.yml "${BUILT_FROM[@]}" "$ACTION")
}

# usage: stand_in PROGRAM SCRIPT
stand_in() { printf '#!/bin/sh\n%s\n' "$2" | install -D /dev/stdin "$TOP/bin/$1"; }

# The cache starts warm, with the program under test.
setup() {
    TOP=$PWD ACTION=$SOURCE PATH=$PWD/bin:$PATH
    install -D -t "cache/$(key)" "$BUILD/xocert-verify"
    mkdir -p workspace/games
    cd workspace || return
    xocert generate 3 3 5 -o games/won.json
}

test_what_holds_passes_and_what_fails_is_annotated() {
    expect 0 '' '1 certificate: 1 verified' action paths=games
    printf '\n%s\n' "$BAD" >games/a.sgf
    expect 1 '::error file=games/a.sgf,line=2,title=occupied::' '1 rejected' action paths=games
    printf '{\n "k": 3.0}' >games/b.json
    expect 2 '::error file=games/b.json,line=2,col=7,title=bad-number::' ... action paths=games
}

test_each_line_is_a_path() {
    cp games/won.json 'one more.json'
    expect 0 '' '2 certificates: 2 verified' action paths=$'\ngames\n \none more.json\n'
}

test_strict_holds_a_record_to_its_result() {
    echo '(;GM[4]RE[B+R];B[hh])' >resigned.sgf
    expect 0 '' '1 verified' action paths=resigned.sgf
    expect 0 '' '1 verified' action paths=resigned.sgf strict=false
    expect 1 'title=no-final-line::' '1 rejected' action paths=resigned.sgf strict=true
}

test_a_baseline_allows_a_rejection_and_no_change() {
    echo "$BAD" >games/a.sgf
    expect 1 '' ... into base xocert verify games --report json
    expect 0 '' 'all as in the baseline' action paths=games baseline=base
    rm games/a.sgf
    expect 1 '::error file=base,line=1,title=missing::' '1 missing' action paths=games baseline=base
    expect 2 '::error file=lost,title=unreadable::' 'cannot open' action paths=games baseline=lost
}

test_the_manuals_step_fails_on_a_change() {
    sed -n '/uses: PLACEHOLDER/,/^```/s/^ *\([a-z]*\): \(.*\)/\1=\2/p' "$SOURCE/docs/ci.md" >../inputs
    mapfile -t inputs <../inputs
    xocert verify games --strict --report json >baseline.jsonl 2>summary
    expect 0 '' 'all as in the baseline' action "${inputs[@]}"
    xocert generate 3 3 5 --seed 1 -o games/won.json
    expect 1 '::error file=games/won.json,line=1,title=changed::' '1 changed' action "${inputs[@]}"
}

test_a_pattern_takes_what_the_shell_would() {
    mkdir -p 'games/a b/c'
    cp games/won.json 'games/a b/c/$(touch ran) *.json'
    echo "$BAD" | tee games/a.sgf >games/.hidden.json
    expect 0 '' '1 certificate: 1 verified' action 'paths=games/*.json'
    expect 0 '' '2 certificates: 2 verified' action 'paths=games/**/*.json'
    expect 0 '' '1 certificate: 1 verified' action 'paths=games/a b/?'
    expect_files . games
}

test_a_dangling_link_among_the_matches_is_an_error() {
    ln -s nowhere games/a.json
    expect 2 '::error file=games/a.json,title=unreadable::' 'cannot open' action 'paths=games/*.json'
}

expect_name_to_be_data() {
    echo "$BAD" >"./$1"
    ABOUT=$1 expect 1 "::error file=$1,line=1,title=occupied::" '1 certificate: ' action "paths=$1"
    xocert verify games --report json >"./$1" 2>../summary
    ABOUT=$1 expect 0 '' 'all as in the baseline' action paths=games "baseline=$1"
    rm "./$1"
    expect_files . games
}

test_a_name_is_data() { expect_name_to_be_data '-a "b'\'' $(touch ran)'; }

slow_test_any_name_is_data() {
    for name in - -- --help ' a ' '`touch ran`' '"; touch ran; "' '$HOME' '~' 'a\b' '*' '[g]ames' \
        '{a..c}' '#a' '!a' '${{ inputs.strict }}' 'igra č'; do
        expect_name_to_be_data "$name"
    done
}

test_empty_paths_are_refused() {
    expect 2 '::error title=xocert::"paths" is empty' '' action
    expect 2 '::error title=xocert::"paths" is empty' '' action paths=$' \n\n'
}

test_a_path_that_matches_nothing_is_refused() {
    for path in lost 'games/*.sgf' 'games games' '$(touch ran)*'; do
        expect 2 "::error title=xocert::nothing matches \"$path\"" '' action paths=$'games\n'"$path"
    done
    expect_files . games
    mkdir empty
    expect 2 '::error file=empty,' 'ends in' action paths=$'games\nempty'
}

test_strict_is_true_or_false() {
    for value in '' yes TRUE; do
        expect 2 "::error title=xocert::\"strict\" must be true or false, found \"$value\"" '' \
            action paths=games "strict=$value"
    done
    expect 2 'found "%250A%0D%0A::notice::x"' '' action paths=games strict=$'%0A\r\n::notice::x'
}

test_another_system_is_refused() {
    RUNNER_OS=macOS expect 2 '::error title=xocert::the action needs a Linux runner' '' action paths=games
}

test_the_key_follows_the_source_and_the_processor_but_not_the_place() {
    key >keys
    copy_the_action
    key | expect 0 '' '' diff keys -
    key ARM64 >>keys
    for part in "${BUILT_FROM[@]}"; do
        echo >>"$(find "$ACTION/$part" -type f -print -quit)"
        key >>keys
    done
    sort keys | expect 0 '' '' uniq -d
}

test_a_failed_build_is_shown_and_not_cached() {
    rm -r "$TOP"/cache/*
    stand_in cmake 'echo no compiler; exit 1'
    expect 1 '' 'no compiler' action paths=games
    expect_files "$TOP/cache"
}

slow_test_a_cold_cache_is_filled_even_by_a_failing_run() {
    rm -r "$TOP"/cache/*
    copy_the_action
    stand_in cc "exec $(command -v cc) \"\$@\" -O0" # only to save time
    echo "$BAD" >a.sgf
    CC=false CFLAGS=--not-for-xocert expect 1 '::error file=a.sgf,' '1 rejected' action paths=a.sgf
    expect_files . a.sgf games

    for program in cmake dpkg-query apt-get; do
        stand_in $program 'exit 1'
    done
    expect 0 '' '1 verified' action paths=games

    # The next runner has no cJSON. Every other library must be one that a bare system has.
    cached=$TOP/cache/$(key)
    expect 0 "libcjson.so.1 => $cached/libcjson.so.1" '' ldd "$cached/xocert-verify"
    readelf -d "$cached/xocert-verify" | sed -n 's/.*\(NEEDED\|PATH\).*\[\(.*\)\]/\2/p' |
        expect 1 '' '' grep -vxE 'lib(c|cjson|pthread|z)\.so\.[0-9]|\$ORIGIN'
}
