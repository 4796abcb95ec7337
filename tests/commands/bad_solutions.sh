# shellcheck shell=bash
# Solutions that crash, hang or leave processes, under the runner that grade and stress share.
# shellcheck disable=SC2016 # the solution's shell expands these

once() { xocert stress --inputs 1 -- "$@"; }

# Each process under test writes its number to "pids".
HANGS='setsid sleep 300 & echo $! $$ >>pids; wait'

survivors() {
    local pid
    for pid in $(<pids); do
        if kill -0 "$pid" 2>/dev/null; then echo "$pid"; fi
    done
}

expect_none_left() {
    expect 0 '' '' test -s pids
    expect 0 '' '' survivors
}

# The grader stays in the foreground, since a background job ignores SIGINT.
grade_until_signal() {
    (
        until [[ -s pids ]]; do sleep 0.02; done
        kill "-$1" "$(<grader)"
    ) &
    sh -c 'echo $$ >grader; exec "$@"' - xocert grade --jobs 1 -- sh -c "$HANGS"
}

test_control_characters_in_output_are_escaped() {
    expect 1 $'output:\n\\u001b[2J\n\nPE: ' '' once printf '\033[2J'
}

test_no_output_is_a_presentation_error() { expect 1 'PE: line 1: expected row 1' '' once true; }

test_a_failing_status_is_shown_with_the_last_error() {
    expect 1 'RE: exit status 7: oops' '' once sh -c 'echo oops >&2; exit 7'
}

test_a_crash_after_a_right_answer_is_a_runtime_error() {
    expect 1 'RE: killed by signal 11' '' once sh -c 'echo nemoguce; kill -SEGV $$'
}

slow_test_endless_output_is_cut_off() { expect 1 'PE: the output is longer than 64 MiB' '' once yes; }

test_a_flood_of_errors_blocks_nothing() {
    expect 0 'No failure' '' once sh -c 'head -c 9000000 /dev/zero >&2; echo nemoguce'
}

test_endless_allocation_is_stopped() {
    expect 1 'MLE: used more than 256 MiB' '' \
        xocert stress --problem pseudolosovia --inputs 1 -- tail /dev/zero
}

slow_test_a_solution_that_waits_is_stopped_with_its_children() {
    expect 1 $'TLE: still running after 3 s\n' '' once sh -c "$HANGS"
    expect_none_left
}

test_a_child_in_another_session_is_killed() {
    expect 0 ... '' once sh -c 'setsid sleep 300 & echo $! >pids; echo nemoguce'
    expect_none_left
}

slow_test_hundreds_of_children_are_killed() {
    expect 1 ... '' once sh -c 'for i in $(seq 300); do sleep 300 & echo $! >>pids; done; wait'
    expect_none_left
}

test_sigint_leaves_no_process() {
    expect 130 ... ... grade_until_signal INT
    expect_none_left
}

test_sigterm_leaves_no_process() {
    expect 143 ... ... grade_until_signal TERM
    expect_none_left
}

test_sigkill_soon_leaves_no_process() {
    expect 137 ... ... grade_until_signal KILL
    for _ in {1..200}; do
        [[ $(survivors) ]] || break
        sleep 0.02
    done
    expect_none_left
}

build() { "$(cmake_setting CMAKE_C_COMPILER)" -w -o solution "$FIXTURES/solutions/$1"; }

test_the_stack_may_grow_to_the_memory_limit() {
    build deep.c
    expect 0 'No failure' '' once ./solution
}

test_shared_pages_count_once() {
    build shared-pages.c
    expect 0 'No failure' '' once ./solution
}

# usage: dies_saying EXPECTED LINE...
dies_saying() {
    expect 1 "RE: exit status 1: $1"$'\n' '' once sh -c 'printf "%b\n" "$@" >&2; exit 1' - "${@:2}"
}

test_a_java_crash_is_named() {
    local fault='Exception in thread "main" java.lang.StackOverflowError' frames=()
    for _ in {1..1024}; do frames+=('\tat Main.dive(Main.java:4)'); done
    dies_saying "$fault | at Main.dive(Main.java:3)" debug "$fault" '\tat Main.dive(Main.java:3)' "${frames[@]}"
}

test_a_node_crash_is_named() {
    dies_saying 'TypeError: f is not a function | at main (/s.js:2:1)' /s.js:2 'f();' '^' '' \
        'TypeError: f is not a function' '    at main (/s.js:2:1)' '    at node:internal' '' 'Node.js v18.19.0'
    dies_saying 'no board' /s.js:1 'throw "no board"' '^' 'no board' \
        '(Use `node --trace-uncaught ...` to show where the exception was thrown)' '' 'Node.js v18.19.0'
}

test_a_cpp_crash_is_named() {
    local fault="terminate called after throwing an instance of 'std::out_of_range'"
    dies_saying "$fault | what():  vector::at" "$fault" '  what():  vector::at'
}

test_a_python_crash_is_named() {
    printf '%s\n' 'import sys' 'print("no error yet", file=sys.stderr)' 'next(iter([]))' >s.py
    expect 1 'RE: exit status 1: StopIteration | File "' '' once python3 s.py
    expect 0 's.py", line 3' '' echo "$OUT"
}

test_a_failed_assertion_is_named() {
    printf '%s\n' '#include <assert.h>' 'int main(int n, char **v) { assert(n == 7); }' >s.c
    "$(cmake_setting CMAKE_C_COMPILER)" -w s.c
    expect 1 'n == 7' '' once ./a.out
}

script() { printf '%b' "$1" >script && chmod +x script; }

test_a_script_with_crlf_gets_its_cause() {
    for ABOUT in /bin/sh '/usr/bin/env sh'; do
        script "#!$ABOUT\\r\\necho nemoguce\\r\\n"
        expect 2 '' "cannot run './script': its #! line ends in CRLF" once ./script
    done
    script 'if true; then\r\necho nemoguce\r\nfi\r\n'
    expect 1 '(the script has CRLF line ends' '' once sh script
    expect 1 '(the script has CRLF line ends' '' once ./script
}

test_an_interpreter_that_env_may_not_start_is_named() {
    printf '#!/usr/bin/env absent-python\n' >script
    chmod +x script
    : >absent-python
    PATH=$PWD:$PATH expect 2 '' "its interpreter 'absent-python' was not found" once ./script
}

test_a_missing_interpreter_is_named() {
    for ABOUT in /absent/python '/usr/bin/env absent-python'; do
        script "#!$ABOUT\\n"
        expect 2 '' "cannot run './script': its interpreter '${ABOUT#* }' was not found" once ./script
    done
}

test_a_script_may_end_in_127_by_itself() {
    script '#!/usr/bin/env sh\nexit 127\n'
    expect 1 $'RE: exit status 127\n' '' once ./script
}

test_what_is_no_program_gets_its_cause() {
    mkdir folder
    : >plain
    expect 2 '' "cannot run './folder': it is a folder" once ./folder
    expect 2 '' "cannot run 'folder': it is a folder" once folder
    expect 2 '' 'it is not executable' once ./plain
    expect 2 '' 'put ./ before it' once plain
}
