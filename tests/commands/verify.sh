# shellcheck shell=bash

setup() {
    xocert generate 5 4 16 -o good.json
    cp "$FIXTURES/certificates/rejected/early-line/anti-diagonal.json" bad.json
    printf '{' >broken.json
}

test_a_true_claim_exits_0() { expect 0 $'\n1 certificate: 1 verified' '' xocert verify good.json; }

test_a_false_claim_exits_1() {
    expect 1 '2 certificates: 1 verified, 1 rejected' '' xocert verify bad.json good.json
}

test_malformed_wins_over_rejected() {
    expect 2 '1 verified, 1 rejected, 1 malformed' '' xocert verify broken.json bad.json good.json
}

test_a_second_certificate_is_numbered() {
    cat good.json bad.json | expect 1 $'\n-#2: rejected: ' '' xocert-verify
}

test_a_missing_file_does_not_stop_the_rest() {
    expect 2 '1 verified; 1 error' 'missing.json: cannot open: No such file' \
        xocert verify missing.json good.json
}

test_empty_input_is_an_error() {
    expect 2 '0 certificates' 'standard input: no certificate found' xocert verify
}

test_an_empty_array_is_an_error() {
    echo '[]' | expect 2 '0 certificates' 'no certificate found' xocert verify --expect verified
}

test_a_folder_without_certificates_is_an_error() {
    mkdir d
    touch d/a.txt
    expect 2 ... "d: no certificate found: no file's name" xocert verify d
}

test_endless_input_is_refused_at_once() {
    expect 2 "-:1:1: malformed: expected '{'" 'the rest is unread' xocert verify </dev/zero
}

test_unreadable_input_is_an_error() { expect 2 ... 'cannot read: Is a directory' xocert verify <.; }

test_a_full_standard_output_is_an_error() {
    expect 2 '' 'cannot write to standard output' into /dev/full xocert verify good.json
}

# --expect

test_expect_rejected() {
    expect 0 'all rejected as expected' '' xocert verify --expect rejected bad.json
}

test_expect_a_code() {
    expect 0 'all early-line as expected' '' xocert verify --expect early-line bad.json
}

test_expect_malformed() {
    expect 0 'all malformed as expected' '' xocert verify --expect malformed broken.json
}

test_another_code_misses_expect() {
    expect 1 '(expected occupied, got early-line)' '' xocert verify --expect occupied bad.json
}

test_a_true_claim_misses_expect_rejected() {
    expect 1 '1 not rejected as expected' '' xocert verify --expect rejected bad.json good.json
}

test_malformed_is_not_rejected() {
    expect 2 '(expected rejected, got truncated)' '' xocert verify --expect rejected broken.json
}

test_a_missing_file_is_not_malformed() {
    expect 2 ... 'cannot open' xocert verify --expect malformed missing.json
}

test_a_misspelt_expect_is_refused() {
    expect 2 '' '--expect must be verified, rejected,' xocert verify --expect rejcted bad.json
}

# Reports

test_json_has_the_claim_and_the_fault() {
    json='{"source":"bad.json","index":1,"verdict":"rejected","kind":"game","rows":7,"cols":7,'
    json+='"k":5,"t":10,"result":"O","rule":"freestyle","code":"early-line","move":9,"message":'
    json+=$'"X completes 5 in a row on move 9, (3,5) to (7,1), but the game goes on to move 10"}\n'
    expect 1 "$json" '1 certificate: 1 rejected' xocert verify --report json bad.json
}

test_json_has_the_place_of_malformed_text() {
    expect 2 '"verdict":"malformed","code":"truncated","line":1,"column":2,' '1 malformed' \
        xocert verify --report json broken.json
}

test_junit_counts_failures_and_errors() {
    expect 2 '<testsuite name="xocert verify" tests="4" failures="1" errors="2" ' missing.json \
        xocert verify --report junit good.json bad.json broken.json missing.json
}

test_junit_times_each_case_and_the_whole() {
    expect 2 ... ... into report xocert verify --report junit good.json bad.json missing.json
    expect 0 $'5\n' '' grep -cE '<test(suites|suite|case) .* time="[0-9]+\.[0-9]{3}">$' report
}

test_junit_names_the_code() {
    expect 1 '<failure type="early-line" message="rejected: X' ... \
        xocert verify --report junit bad.json
}

test_each_report_escapes_a_files_name() {
    mkdir d
    cp good.json d/$'<"&\033\n\377.json'
    expect 0 $'d/<"&\\u001b\\u000a\xEF\xBF\xBD.json' ... xocert verify --report text d
    expect 0 $'d/<\\"&\\u001b\\n\xEF\xBF\xBD.json' ... xocert verify --report json d
    expect 0 $'d/&#60;&#34;&#38;\\u001b&#10;\xEF\xBF\xBD.json' ... xocert verify --report junit d
}

# xocert-verify

test_the_verifier_alone_has_its_own_usage() {
    expect 0 'usage: xocert-verify [FILE' '' xocert-verify --help
}

test_the_verifier_alone_has_the_version() {
    expect 0 "xocert $(cmake_setting CMAKE_PROJECT_VERSION)" '' xocert-verify --version
}

test_the_verifier_alone_links_nothing_that_makes_answers() {
    nm "$BUILD/xocert-verify" >names
    expect 0 $'1\n' '' grep -c ' xo_verify$' names
    expect 1 '' '' grep -E 'xo_(generate|construct|find_obstacle|matcher)' names
}

test_a_repeated_expect_warns_and_the_last_counts() {
    xocert generate 3 3 5 -o won.json
    expect 0 'all verified as expected' 'warning: --expect is given 2 times, and only the last counts: verified' \
        xocert verify won.json --expect rejected --expect verified
    expect 1 'expected rejected' 'only the last counts: rejected' \
        xocert verify won.json --expect verified --expect=rejected
}
