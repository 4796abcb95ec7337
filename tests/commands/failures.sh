# shellcheck shell=bash
# A failed allocation or write is an error, and never a verdict.

CERTIFICATES=$FIXTURES/certificates
SAMPLE=$FIXTURES/archives/sample.in

setup() {
    echo 4 3 6 >in
    xocert generate --format text <in >good
    echo XXX. OOO. .... .... 2 3 >early
    echo -1 '?' >lookups
    xocert generate 3 2 8 >cover.json
}

# usage: fails_safely ERROR-STATUS ARGUMENTS...
fails_safely() {
    each_allocation_may_fail "$@"
    expect "$1" '' 'cannot write' into /dev/full xocert "${@:2}"
}

# xocert_failing fails allocation number $FAIL_AT, and makes the file "failed" if it gets that far.
each_allocation_may_fail() {
    local failing=("$BUILD/tests/xocert_failing" "${@:2}") status=0 number got whole out err
    xocert "${@:2}" >output 2>errors || status=$?
    ((status <= 1)) || fail "status $status when nothing fails: $(<errors)"
    IFS= read -rd '' whole <output || true
    for ((number = 1; ; number++)); do
        got=0
        FAIL_AT=$number "${failing[@]}" >output 2>errors || got=$?
        IFS= read -rd '' out <output || true
        IFS= read -rd '' err <errors || true
        [[ $got == "$1" && $err == *memory* ]] || break
        [[ $whole == "$out"* || $out == *'0 certificates'* || $out == *memory* ]] ||
            fail "FAIL_AT=$number: expected only a start of the true output, got: $out"
    done
    ((number > 1)) || fail "no allocation failed safely: got status $got and: $err"
    # The first run that didn't end so must be the one that had no allocation left to fail.
    rm failed
    expect "$status" "$whole" ... env FAIL_AT=$number "${failing[@]}"
    [[ ! -e failed ]] ||
        fail "FAIL_AT=$number: expected status $1 and 'memory', got status $got and: $err"
}

test_generate_a_game() { fails_safely 2 generate 5 4 16; }
test_generate_a_seeded_game() { fails_safely 2 generate 5 4 16 --seed 1; }
test_generate_by_a_search() { fails_safely 2 generate 6x7 4 20 --gravity --seed 1; }
test_generate_no_draw() { fails_safely 2 generate 3 2 --result draw; }
test_generate_a_cover_as_text() { fails_safely 2 generate 3 2 8 --format text; }
slow_test_fixtures() { fails_safely 2 fixtures 1x3 2; }
test_verify_a_game_with_meta() { fails_safely 2 verify "$CERTIFICATES/verified/meta.json"; }
test_verify_a_cover_as_json() { fails_safely 2 verify cover.json --report json; }
slow_test_verify_lookups() { fails_safely 2 verify "$CERTIFICATES/verified/matches.json"; }

test_verify_a_folder() {
    fails_safely 2 verify "$CERTIFICATES/rejected/board-mismatch" --expect rejected
}

slow_test_verify_against_a_baseline() {
    cp cover.json gone.json
    xocert verify cover.json gone.json --report json >base 2>summary
    xocert generate 3 2 9 -o cover.json
    fails_safely 2 verify cover.json --expect-from base
}

test_verify_strictly() {
    set -- verify --strict "$FIXTURES/frozen/digests/psq.txt"
    xocert "$@" --report json >base 2>summary || (($? == 1))
    fails_safely 2 "$@" --expect-from base
}

test_verify_for_github() {
    fails_safely 2 verify --report github "$CERTIFICATES/rejected/board-mismatch"
}

test_verify_an_archive() {
    gzip cover.json
    fails_safely 2 verify cover.json.gz
}

test_verify_a_move_list() {
    echo h8 i9 1-0 >list.txt
    fails_safely 2 verify --from moves --size 15 list.txt
}

test_verify_a_board_that_needs_a_search() {
    echo .O.O.O./......./..XXX../...X.../...X.../......./O.O.... >board.txt
    fails_safely 2 verify --from board --rule renju --forbidden board.txt
}

test_show_an_unreachable_board() {
    echo X../O.. >board.txt
    fails_safely 2 show --from board --k 3 --gravity board.txt
}

test_verify_rec() {
    printf '%s\n' Ann Bob 8,8,0 >game.rec
    fails_safely 2 verify --from rec --size 15 game.rec
}

test_verify_sgf() { fails_safely 2 verify "$FIXTURES/records/verified/club-export.sgf"; }
test_convert_labelled_sgf() { fails_safely 2 convert --to sgf "$FIXTURES/records/verified/shift-jis.sgf"; }

slow_test_convert_undeclared_bytes() {
    fails_safely 2 convert --to sgf "$FIXTURES/records/verified/undeclared-shift-jis.sgf"
    fails_safely 2 convert --to psq "$FIXTURES/records/verified/undeclared-shift-jis.sgf"
}

test_convert_psq() { fails_safely 2 convert --to json "$FIXTURES/records/verified/tournament.psq"; }

test_verify_a_psq_whose_second_seat_starts() {
    fails_safely 2 verify "$FIXTURES/records/verified/second-seat-starts.psq"
}

test_convert_many_files() {
    fails_safely 2 convert --to sgf --keep-going "$FIXTURES"/records/verified/{tournament,two-games}.psq
}

test_convert_with_a_note() { fails_safely 2 convert --to moves "$FIXTURES/records/verified/tournament.psq"; }

test_verify_as_csv() { fails_safely 2 verify --report csv "$FIXTURES/records/verified/tournament.psq"; }

test_convert_a_record_over_itself() {
    xocert generate 15 5 41 | xocert convert --to sgf -o game.sgf
    each_allocation_may_fail 2 convert game.sgf --to sgf -o game.sgf
    expect 0 '1 verified' '' xocert verify game.sgf
}

test_show_html() { fails_safely 2 show "$CERTIFICATES/verified/meta.json" --format html; }
test_show_a_cover() { fails_safely 2 show cover.json; }
test_match() { fails_safely 2 match "$SAMPLE"; }
test_match_as_json() { fails_safely 2 match --format json "$SAMPLE"; }
test_archive() { fails_safely 2 archive --matches 3 --queries 3; }
test_sweep() { fails_safely 2 sweep --max-n 2 --jobs 1; }
test_judge_a_larger_board() { fails_safely 3 judge --max-n 200 --protocol cms in good good; }
test_judge_a_right_answer() { fails_safely 3 judge --protocol cms in good good; }
test_judge_a_wrong_answer() { fails_safely 3 judge --protocol dmoj in early good; }

test_judge_lookups() {
    fails_safely 3 judge --protocol dmoj --problem pseudolosovia "$SAMPLE" lookups lookups
}

test_convert_just_caro() {
    fails_safely 2 convert --to psq "$FIXTURES/records/leagues/caro-shut-five.psq"
}

slow_test_stress_with_a_package() {
    xocert package --for testlib --max-n 5 p >log
    each_allocation_may_fail 2 stress --package p --inputs 1 --jobs 1 -- echo nemoguce
}
