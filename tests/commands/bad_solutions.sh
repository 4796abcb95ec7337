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

test_endless_output_is_cut_off() { expect 1 'PE: the output is longer than 64 MiB' '' once yes; }

test_a_flood_of_errors_blocks_nothing() {
    expect 0 'No failure' '' once sh -c 'head -c 9000000 /dev/zero >&2; echo nemoguce'
}

test_an_endless_loop_is_stopped() { expect 1 'TLE: ' '' once sh -c 'while :; do :; done'; }

test_endless_allocation_is_stopped() {
    expect 1 'MLE: used more than 256 MiB' '' \
        xocert stress --problem pseudolosovia --inputs 1 -- tail /dev/zero
}

test_a_solution_that_waits_is_stopped_with_its_children() {
    expect 1 $'TLE: still running after 3 s\n' '' once sh -c "$HANGS"
    expect_none_left
}

test_a_child_in_another_session_is_killed() {
    expect 0 ... '' once sh -c 'setsid sleep 300 & echo $! >pids; echo nemoguce'
    expect_none_left
}

test_hundreds_of_children_are_killed() {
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
