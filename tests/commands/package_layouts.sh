# shellcheck shell=bash
# What each judge needs of its layout.
. "$SOURCE/tests/commands/lib/compile.sh"

# usage: package TARGET [OPTION]...
package() { xocert package --for "$@" p >log; }

test_petlja_tests_in_the_order_of_their_names_are_in_their_subtasks() {
    package petlja
    compile validate p/validate.c cc -O2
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
