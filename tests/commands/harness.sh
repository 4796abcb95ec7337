# shellcheck shell=bash
# The other files mean nothing unless ./run fails what it should.

run() { "$SOURCE/tests/commands/run" cases.sh "$@"; }

# usage: expect_failure BODY REPORT
expect_failure() {
    echo "test_it() { $1; }" >>cases.sh
    expect 1 "$2" '' run
    expect 0 $'\n0 passed, 1 failed\n' '' printf %s "$OUT"
}

test_a_failure_names_the_file_case_command_and_both_results() {
    expect_failure "expect 0 yes '' echo no" $'/cases.sh test_it\n'
    expect 1 "/cases.sh:1: test_it() { expect 0 yes '' echo no; }
    command:  echo no
    expected: status 0, output 'yes', errors ''
    got:      status 0, output:
    no" '' run
}

test_a_wrong_status_fails() { expect_failure 'expect 0 ... ... false' 'got:      status 1'; }
test_missing_errors_fail() { expect_failure 'expect 0 ... oops true' "errors 'oops'"; }
test_an_empty_text_means_an_empty_stream() { expect_failure "expect 0 '' '' printf '\0'" got:; }
test_a_text_is_not_a_pattern() { expect_failure "expect 0 'a*' '' echo ab" got:; }
test_an_assertion_needs_a_command() { expect_failure "expect 0 '' ''" 'usage: expect'; }
test_a_case_must_assert() { expect_failure true 'asserts nothing'; }
test_a_pipeline_hides_no_failure() { expect_failure 'expect 0 ... ... false | cat' got:; }
test_a_subshell_hides_no_failure() { expect_failure '(expect 0 ... ... false) || true' got:; }
test_a_failed_step_fails() { expect_failure 'false; expect 0 ... ... true' 'expect: false'; }
test_stray_errors_fail() { expect_failure 'ls absent | expect 0 ... ... cat' 'printed outside'; }
test_a_hang_is_stopped() { CASE_SECONDS=0.1 expect_failure 'sleep 300' 'still running'; }

test_an_assertion_in_setup_does_not_count() {
    echo 'setup() { expect 0 ... ... true; }' >cases.sh
    expect_failure true 'asserts nothing'
}

test_a_case_can_be_run_alone() {
    printf '%s\n' 'test_a() { false; }' 'test_b() { expect 0 ... ... true; }' >cases.sh
    expect 0 '1 passed, 0 failed' '' run test_b
    expect 2 '' 'has no case test_c' run test_c
}

test_slow_cases_run_unless_only_the_quick_are_asked_for() {
    printf '%s() { expect 0 ... ... true; }\n' test_a slow_test_b slow_test_c >cases.sh
    expect 0 '3 passed' '' run
    expect 0 '1 passed' '' "$SOURCE/tests/commands/run" --quick cases.sh
    expect 0 '2 passed' '' "$SOURCE/tests/commands/run" --slow cases.sh
    echo 'slow_test_b() { false; }' >>cases.sh
    expect 2 '' 'defines a case twice' run
}

test_a_file_needs_cases_with_distinct_names() {
    touch cases.sh
    expect 2 '' 'has no case' run
    printf '%s\n' 'test_a() { false; }' 'test_a() { expect 0 ... ... true; }' >cases.sh
    expect 2 '' 'defines a case twice' run
}

test_ignored_signals_are_restored() {
    cat >cases.sh <<'END'
test_int() { expect 130 '' '' sh -c 'kill -INT $$'; }
test_pipe() { expect 141 '' '' sh -c 'kill -PIPE $$'; }
END
    trap '' INT PIPE
    expect 0 '2 passed' '' run
}
