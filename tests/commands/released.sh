# shellcheck shell=bash
# Today's outputs are those of release 1.0.0. Its files never change: if a case here fails, the
# program is wrong. What is not a certificate ends in .txt, which a search of the folder ignores.
. "$SOURCE/tests/commands/lib/package.sh"

RELEASED=$FIXTURES/frozen/release-1.0.0

same_bytes() { expect 0 '' '' diff "$RELEASED/$1" -; }

compare_fields() {
    cat >today
    cmake -DRELEASED="$1" -DTODAY=today -P "$SOURCE/tests/commands/lib/same_fields.cmake"
}

same_fields() { expect 0 '' '' compare_fields "$RELEASED/$1"; }

# Seeded games, by each of the generator's methods

test_grown_games() {
    printf '%s\n' '15 5 41' '6x7 4 42' '9 3 30' '9 2 20' | xocert generate --seed 7 |
        same_bytes seeded-grown.jsonl
}

test_games_from_a_pattern() {
    printf '%s\n' '9 2 46' '9 3 81' '10 3 100' | xocert generate --seed 7 |
        same_bytes seeded-pattern.jsonl
}

test_reflected_games() {
    printf '%s\n' '5x16 3 80' '12 3 144' | xocert generate --seed 7 |
        same_bytes seeded-reflected.jsonl
}

test_the_largest_seed() {
    printf '%s\n' '15 5 41' '9 2 46' '3 2 8' | xocert generate --seed 18446744073709551615 |
        same_bytes seeded-largest.jsonl
}

# Other outputs, byte for byte

test_generate_as_text() {
    xocert generate --format text <"$FIXTURES/frozen/xocert-1/generated.txt" |
        same_bytes generate-text.txt
}

test_a_seeded_game_as_text() {
    xocert generate 15 5 41 --seed 7 --format text | same_bytes generate-text-seeded.txt
}

test_archive_by_default() { xocert archive | same_bytes archive-default.txt; }

test_archive_with_every_option() {
    xocert archive --seed 7 --size 3x5 --tests 2 --matches 4 --games 3 --queries 8 --known 75 \
        --max-verdict 9 | same_bytes archive-seed-7.txt
}

test_archive_with_the_largest_seed() {
    xocert archive --seed 18446744073709551615 | same_bytes archive-largest-seed.txt
}

test_match_as_text() { xocert match "$RELEASED/archive-seed-7.txt" | same_bytes match-text.txt; }

test_match_as_json() {
    xocert match --format json "$RELEASED/archive-seed-7.txt" | same_bytes match.jsonl
}

test_convert_sgf() {
    xocert convert --to json "$FIXTURES/records/verified/club-export.sgf" 2>notes |
        same_bytes convert-sgf.jsonl
}

# A release may add keys to `meta`.
test_convert_psq() {
    xocert convert --to json "$FIXTURES/records/verified/tournament.psq" 2>notes |
        sed 's/,"psq_winner":"[12]"//' | same_bytes convert-psq.jsonl
}

# Packaged inputs and answers

checksums() {
    link_package p "$1" testlib
    (cd p/tests && cksum -- *)
}

test_forgotten_game_tests() { checksums forgotten-game | same_bytes tests-forgotten-game.txt; }

# Test 2 is a sample that the release lacked, so its secret tests 2 to 12 are tests 3 to 13.
test_pseudolosovia_tests() {
    checksums pseudolosovia |
        awk -F '[ .]' '$3 != 2 && $3 <= 13 { printf "%s %s %02d.%s\n", $1, $2, $3 - ($3 > 2), $4 }' |
        same_bytes tests-pseudolosovia.txt
}

# Reports, field by field

# Only the files that the release had, since fixtures/certificates/ grows.
test_verify_report() {
    ln -s "$FIXTURES/certificates" .
    mapfile -t files < <(cut -d '"' -f 4 "$RELEASED/verify-report.txt" | uniq)
    expect 2 ... ... xocert verify --report json "${files[@]}"
    printf %s "$OUT" | same_fields verify-report.txt
}

test_sweep_report() { xocert sweep --max-n 6 --report json | same_fields sweep-report.txt; }

test_stress_report_without_a_failure() {
    xocert stress --report json --inputs 3 -- xocert generate --format text |
        same_fields stress-report-passed.txt
}

test_stress_report_of_a_failure() {
    xocert stress --report json -- echo nemoguce | same_fields stress-report-failed.txt
}

test_stress_report_on_pseudolosovia() {
    xocert stress --problem pseudolosovia --inputs 100 --report json -- echo 0 |
        same_fields stress-report-pseudolosovia.txt
}

test_a_report_may_only_gain_fields_and_change_its_wording() {
    printf '%s\n' '{"k":5,"message":"a; [b"}' '{"move":1}' >old
    printf '%s\n' '{"new":[{}],"k":5,"message":"c"}' '{"move":1}' |
        expect 0 '' '' compare_fields old
    sed 's/5/6/' old | expect 1 '' 'found NUMBER 6' compare_fields old
    sed 's/5/"5"/' old | expect 1 '' 'found STRING 5' compare_fields old
    sed 's/message/text/' old | expect 1 '' 'found absent' compare_fields old
    sed 's/"k"/"move":1,&/' old | expect 1 '' 'expected absent' compare_fields old
    sed 2d old | expect 1 '' 'expected 2 lines' compare_fields old
}

# What release 1.1.0 added

SECOND=$FIXTURES/frozen/release-1.1.0

same_as_second() { expect 0 '' '' diff "$SECOND/$1" -; }

test_searched_games() {
    {
        for rule in exact renju caro exact-caro; do xocert generate 9 5 21 --rule $rule --seed 7; done
        xocert generate 6x7 4 20 --gravity --seed 7
        xocert generate 9 5 21 --careful --seed 7 --count 2
    } | same_as_second searched.jsonl
}

test_draws() {
    {
        xocert generate 3 3 --result draw
        xocert generate 6x7 4 --result draw --gravity --seed 7
        xocert generate 3 2 --result draw
    } | same_as_second draws.jsonl
}

test_convert_records_of_each_rule() {
    ln -s "$FIXTURES/records" .
    mapfile -t files < <(sed 's/.*"source":"\([^"]*\)".*/\1/' "$SECOND/convert-records.jsonl")
    xocert convert --to json "${files[@]}" 2>notes | same_as_second convert-records.jsonl
}

test_convert_a_move_list() {
    echo 1212121 X | xocert convert --from moves --size 6x7 --k 4 --gravity --to json |
        same_as_second convert-moves.jsonl
}

# Only a few of the seed's games are kept.
slow_test_games_for_a_referee() {
    xocert fixtures 9 5 --rule renju --seed 7 2>notes | grep -Fxf "$SECOND/referee.jsonl" |
        same_as_second referee.jsonl
}

test_a_released_baseline_is_met() {
    cp "$SECOND"/* .
    expect 0 '' '26 verified' sh -c 'xocert verify *.jsonl --report json >report'
    expect 0 '' '' compare_fields baseline.txt <report
    expect 0 'all as in the baseline' '' xocert verify ./*.jsonl --expect-from baseline.txt
}
