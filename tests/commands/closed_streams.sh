# shellcheck shell=bash
# A closed input is an error, a closed output is a failed write, and no file takes their place.
# Outputs are named /dev/fd/N: run as root, a faulty -o could replace the link /dev/stdout itself.

SOLUTION=(xocert generate --format text)

setup() {
    echo 5 4 16 >in
    xocert generate --format text <in >answer
    xocert generate <in >good.json
}

no_input() { "$@" <&-; }
no_output() { "$@" >&-; }
no_errors() { "$@" 2>&-; }

test_a_closed_input_is_not_an_empty_text() {
    for command in generate 'generate -o a' verify 'verify --report junit' show 'show -o a' \
        'convert --to json' match; do
        read -ra words <<<"$command"
        expect 2 ... 'standard input: cannot read: Bad file descriptor' \
            no_input xocert "${words[@]}"
    done
    expect_files . answer good.json in
}

test_a_closed_input_is_not_opened_by_name() {
    expect 2 '1 verified; 1 error' '/dev/stdin: cannot open: Bad file descriptor' \
        no_input xocert-verify good.json /dev/stdin
}

test_a_closed_input_is_not_the_contestants_fault() {
    expect 3 '' 'cannot read the output: Bad file descriptor' \
        no_input xocert judge --protocol kattis in answer .
    expect 3 '' '/dev/stdin is closed' no_input xocert judge in /dev/stdin
    expect 3 '' '/dev/stdin is closed' no_input xocert judge in answer /dev/stdin
}

test_a_closed_output_is_a_failed_write() {
    for command in 'generate 5 4 16' 'generate 5 4 16 -o /dev/fd/1' 'verify good.json' \
        'verify good.json --report junit' 'show good.json' 'convert good.json --to json' archive \
        'sweep --max-n 2' 'package --for dmoj p' 'grade -- false' 'stress -- false' --help; do
        read -ra words <<<"$command"
        expect 2 '' 'cannot write to standard output' no_output xocert "${words[@]}"
    done
}

test_a_ruling_that_is_not_written_is_a_judge_error() {
    expect 3 '' 'cannot write the ruling' no_output xocert judge --protocol cms in answer answer
    expect 3 '' 'cannot write the certificate' no_output xocert judge --certificate - in answer
    expect 3 '' '' no_errors xocert judge in answer answer /dev/fd/2
}

test_a_stream_that_is_not_used_may_be_closed() {
    expect 0 '' '' no_input no_output no_errors xocert generate 5 4 16 -o a
    expect 0 '' '' cmp a good.json
    expect 0 '' '' no_output xocert generate 5 4 16 -o /dev/null
    expect 0 '' '' no_input no_output no_errors xocert judge --certificate c in answer
    expect 0 '1 verified' '' xocert verify c
}

test_messages_stay_out_of_a_junit_report() {
    expect 2 '</testsuites>' '' no_errors xocert verify --report junit missing.json good.json
    printf %s "$OUT" | expect 1 '' '' grep -v '^ *<'
}

test_a_closed_standard_error_is_no_place_for_a_result() {
    expect 2 '' '' no_errors xocert generate 5 4 16 -o /dev/fd/2
}

test_solutions_still_get_their_streams() {
    expect 0 'No failure in the smallest 5 ' '' \
        no_input no_errors xocert stress --inputs 5 -- "${SOLUTION[@]}"
    expect 0 100 '' no_input no_errors xocert grade -- "${SOLUTION[@]}"
}
