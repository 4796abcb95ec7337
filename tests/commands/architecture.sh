# shellcheck shell=bash
# What docs/architecture.md and docs/trust.md say about the source is true.

PAGE=$SOURCE/docs/architecture.md

test_the_table_of_parts_is_the_one_that_the_build_enforces() {
    # shellcheck disable=SC2016
    sed -n 's/^| `\([^`]*\)\/` |[^|]*| *\(.*\)|$/\1: \2/p' "$PAGE" | tr -d , | sed 's/ *$//' |
        sort >documented
    sed 's/ *$//' "$BUILD/parts.txt" | sort | expect 0 '' '' diff documented -
}

check_parts() { python3 "$SOURCE/tests/check_parts.py" "$@"; }

test_each_library_uses_just_what_the_table_grants() {
    expect 0 'libraries keep to the table' '' check_parts "$SOURCE" "$BUILD"
}

slow_test_each_way_round_the_table_is_found() {
    mkdir -p source/tests build/{src,tests}
    cp -r "$SOURCE/src" source
    cp -r "$SOURCE/tests/oracles" source/tests
    cp "$BUILD"/src/libxocert_*.a build/src
    cp "$BUILD/tests/libtest_oracles.a" build/tests
    sed 's/^runner: .*/& render/; s/^pseudolosovia: .*/& explain/; s/^files: .*/& results/' \
        "$BUILD/parts.txt" >build/parts.txt
    echo '#include "../generator/generator.h"' >>source/src/explain/explain.c
    echo 'int xo_verify(void); int ask(void) { return xo_verify(); }' >ask.c
    cc -c ask.c
    ar r build/src/libxocert_generator.a ask.o
    ar r build/tests/libtest_oracles.a ask.o
    expect 1 ... '' check_parts source build
    echo "$OUT" >faults
    for fault in 'explain uses generator (' 'generator uses verifier (xo_verify)' \
        "the tests' oracles uses verifier (xo_verify)" "runner is granted render, and doesn't" \
        'pseudolosovia must be independent of the verifier' 'files is in a cycle' \
        "generator and the tests' oracles both define ask"; do
        expect 0 "$fault" '' cat faults
    done
}

# usage: compile_with_new_value LAST_VALUE FILE
# Adds a value after the last of a claim's enum, and compiles one file that chooses among them.
compile_with_new_value() {
    mkdir -p changed
    cp "$SOURCE"/src/common/claims/*.h changed
    sed -i -E "s/^(typedef enum \{.*$1| *$1)( \}|$)/\1, XO_NEW_VALUE\2/" changed/claim.h
    cc -std=c11 -fsyntax-only -Werror=switch -Ichanged -I"$SOURCE/include" \
        -I"$SOURCE/src/"{common,verifier,explain,encodings,formats,generator} "$SOURCE/src/$2"
}

expect_to_break() {
    for file in "${@:2}"; do
        ABOUT=$file expect 1 '' XO_NEW_VALUE compile_with_new_value "$1" "$file"
    done
}

test_a_new_rule_breaks_the_build() {
    expect 0 -Werror=switch '' grep -o -- -Werror=switch "$SOURCE/CMakeLists.txt"
    expect_to_break XO_EXACT_CARO verifier/meaning.c generator/play_rule.c ../tests/oracles/oracle.c \
        explain/game_words.c common/certificate.c check/certify.c formats/records/record_rule.c \
        formats/sgf/sgf_write.c
}

test_a_new_kind_breaks_the_build() {
    expect_to_break XO_MATCHES verifier/verifier.c explain/explain.c formats/json/json_decode.c \
        formats/json/json_write.c render/scene.c check/claim_check.c common/certificate.c
}

test_a_new_reason_breaks_the_build() {
    expect_to_break XO_FORCED_LINE verifier/refutation_check.c explain/refutation_words.c \
        common/certificate.c
}

# Compiled here, since a sanitizer or gcov adds calls and data of its own.
slow_test_the_verifier_calls_no_library_and_keeps_no_state() {
    cc -std=c11 -O1 -fno-stack-protector -r -nostdlib -I"$SOURCE/src/common/claims" \
        "$SOURCE"/src/verifier/*.c -o verifier.o
    nm verifier.o >symbols
    expect 0 ' T xo_verify' '' cat symbols
    expect 1 '' '' grep -vE ' [tr] | [TR] xo_| U (mem(set|cpy)|_GLOBAL_OFFSET_TABLE_)$' symbols
}

test_only_the_wording_of_a_finding_says_verified() {
    cd "$SOURCE/src" || return
    expect 1 '' '' grep -rnE '(xo_say\([a-z&>.-]*,|[.>]verdict =) XO_VERIFIED' . --exclude-dir=explain
}

test_the_forgotten_games_checker_is_at_most_1000_lines() {
    for target in kattis cms dmoj petlja testlib; do
        xocert package --for $target $target >log
        lines=$(find $target -name 'checker.c*' -exec cat {} + | wc -l)
        ABOUT="$target: $lines lines" expect 0 '' '' test "$lines" -gt 0 -a "$lines" -le 1000
    done
}

# usage: expect_lines FOLDER LINES
expect_lines() {
    stated=$(grep "^| \`$1/\`" "$SOURCE/docs/trust.md" | tr -d , | awk '{ print $(NF - 1) }')
    ABOUT="$1: $2 lines, and the page says ${stated:-nothing}" \
        expect 0 '' '' test $((10 * (${stated:-0} - $2) / $2)) = 0
}

slow_test_the_trusted_base_is_counted_rightly() {
    for folder in proof/spec scripts/prover; do
        expect_lines $folder "$(find "$SOURCE/$folder" -maxdepth 1 -type f -exec cat {} + | wc -l)"
    done
    python3 -B "$SOURCE/tests/trusted_base.py" "$SOURCE" "$BUILD" >linked
    while read -r folder lines; do
        expect_lines "src/$folder" "$lines"
    done <linked
    expect 0 "$(wc -l <linked)" '' grep -c '^| `src/' "$SOURCE/docs/trust.md"
}
