# shellcheck shell=bash
. "$SOURCE/tests/commands/lib/rulings.sh"

setup() {
    echo 4 3 5 >in
    xocert generate --format text <in >good
    echo '<a&' >bad
}

rules_on() { expect_rulings "$1" "$2" xocert judge --problem "$1" --protocol "$2"; }

test_forgotten_game_rulings_under_testlib() { rules_on forgotten-game testlib; }
test_forgotten_game_rulings_under_kattis() { rules_on forgotten-game kattis; }
test_forgotten_game_rulings_under_cms() { rules_on forgotten-game cms; }
test_forgotten_game_rulings_under_dmoj() { rules_on forgotten-game dmoj; }
test_forgotten_game_rulings_under_petlja() { rules_on forgotten-game petlja; }
test_pseudolosovia_rulings_under_testlib() { rules_on pseudolosovia testlib; }
test_pseudolosovia_rulings_under_kattis() { rules_on pseudolosovia kattis; }
test_pseudolosovia_rulings_under_cms() { rules_on pseudolosovia cms; }
test_pseudolosovia_rulings_under_dmoj() { rules_on pseudolosovia dmoj; }
test_pseudolosovia_rulings_under_petlja() { rules_on pseudolosovia petlja; }

# Arguments and files

test_the_jury_file_is_optional() { expect 0 '' 'ok 4x4' xocert judge in good; }
test_the_jury_file_may_be_absent() { expect 0 '' 'ok 4x4' xocert judge in good absent; }

test_testlib_options_are_ignored() {
    expect 0 '' 'ok 4x4' xocert judge --testset a in --group b good good
}

test_the_report_file_gets_the_message() {
    expect 0 '' 'ok ' xocert judge in good good report
    expect 0 '4x4, 3 in a row: X wins' '' cat report
}

test_an_xml_report_escapes_markup() {
    expect 2 '' 'wrong output format' xocert judge in bad good report -APPES
    xml='<result outcome = "presentation-error">line 1: expected row 1 of the board (4 of X, O and '
    xml+='&#39;.&#39;) or &#39;nemoguce&#39;, found &#39;&#60;a&#38;&#39;</result>'
    expect 0 "$xml" '' cat report
}

test_a_missing_output_is_the_contestants_fault() {
    expect 2 '' 'wrong output format there is no output file' xocert judge in absent
}

test_an_unreadable_output_is_a_judge_error() { expect_unreadable_output_to_fail xocert judge; }

test_a_missing_input_is_a_judge_error() {
    expect 3 '' "FAIL cannot open the input 'absent'" xocert judge absent good
}

test_an_unreadable_jury_file_is_a_judge_error() {
    expect 3 '' "FAIL the jury's answer: cannot read" xocert judge in good .
}

test_too_few_arguments_are_a_judge_error() {
    expect 3 '' 'FAIL the testlib protocol takes the arguments INPUT OUTPUT' xocert judge in
}

test_an_unknown_protocol_is_a_judge_error() {
    expect 3 '' '--protocol must be testlib,' xocert judge --protocol spoj in good
}

test_petlja_never_gets_a_status_that_it_could_take_for_a_score() {
    expect 255 '' 'takes the arguments OUTPUT ANSWER INPUT' xocert judge --protocol petlja good
    expect 255 '' '--problem must be' xocert judge --protocol petlja --problem go good good in
    expect 255 '' 'needs a file' xocert judge --protocol petlja --certificate - good good in
}

test_an_unwritten_score_is_a_judge_error() {
    expect 3 '' 'cannot write the ruling' into /dev/full xocert judge --protocol cms in good good
}

test_a_missing_feedback_folder_is_a_judge_error() {
    expect 3 '' 'cannot write the ruling' xocert judge --protocol kattis in good absent <./good
}

test_a_feedback_folder_may_end_in_a_slash() {
    mkdir f
    expect 42 '' '' xocert judge --protocol kattis in good f/ <./good
    expect_files f judgemessage.txt
}

test_endless_junk_is_refused_at_once() {
    expect 2 '' 'line 1: expected row 1' xocert judge in /dev/zero
}

test_endless_blank_lines_are_cut_off() {
    cat good <(yes '' || true) | expect 2 '' 'longer than 64 MiB' xocert judge in /dev/stdin
}

# Certificates

test_an_accepted_game_is_certified() {
    expect 0 '' 'ok ' xocert judge --certificate c in good
    expect 0 'X wins on move 5' '' xocert-verify c
}

test_an_accepted_nemoguce_is_certified() {
    echo 3 2 8 >in
    echo nemoguce >no
    expect 0 '' 'ok ' xocert judge --certificate c in no
    expect 0 'no freestyle game is won on move 8' '' xocert-verify c
}

test_a_refused_answer_is_not_certified() {
    expect 2 '' 'wrong output format' xocert judge --certificate c in bad
    expect 0 '' '' test ! -e c
}

test_an_unwritten_certificate_is_a_judge_error() {
    expect 3 '' 'cannot write no/c' xocert judge --certificate no/c in good
}

test_accepted_lookups_are_certified() {
    cp "$FIXTURES/archives/small-boards.in" in
    xocert match in >out
    expect 0 '' 'ok ' xocert judge --problem pseudolosovia --certificate c in out
    expect 0 '4 certificates: 4 verified' '' xocert-verify c
}

test_a_contradictory_archive_is_a_judge_error() {
    expect 3 '' 'FAIL the input: ' \
        xocert judge --problem pseudolosovia "$FIXTURES/archives/contradiction.in" bad
}
