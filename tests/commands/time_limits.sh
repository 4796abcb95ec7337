# shellcheck shell=bash
# Solutions that run or wait too long. The clock stops a run at twice the time limit plus a second.
# shellcheck disable=SC2016 # the solution's shell expands these

test_an_endless_loop_is_stopped() {
    expect 1 'TLE: ' '' xocert stress --inputs 1 --time-limit 0.1 -- sh -c 'while :; do :; done'
}

slow_test_the_time_of_children_that_nobody_reaps_counts() {
    "$(cmake_setting CMAKE_C_COMPILER)" -w -o solution "$FIXTURES/solutions/unwaited.c"
    expect 1 'TLE: used more than 1 s of CPU time' '' xocert stress --inputs 1 -- ./solution
}

slow_test_a_run_that_the_clock_stops_is_tried_again_alone() {
    # The first run hangs. Its second try fails if any other run is under way.
    expect 0 'score: 100/100' '' xocert grade --jobs 3 --keep kept -- sh -c '
        read -r input
        if [ "$input" = "4 3 5" ]; then
            mkdir tried 2>/dev/null && exec sleep 300
            [ -z "$(find . -name "running.*")" ] || exit 1
        fi
        : >running.$$
        echo "$input" | xocert generate --format text
        rm running.$$'
    expect_files kept
}

test_a_solution_that_sleeps_is_tried_again_only_once() {
    expect 1 'TLE: still running' '' \
        xocert stress --inputs 4 --jobs 4 --time-limit 0.25 -- sh -c 'echo >>runs; exec sleep 300'
    expect 0 5 '' wc -l <runs
}
