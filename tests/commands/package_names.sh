# shellcheck shell=bash
# --name and --no-source.
. "$SOURCE/tests/commands/lib/compile.sh"
. "$SOURCE/tests/commands/lib/rulings.sh"

TARGETS=(kattis domjudge cms dmoj petlja testlib bapctools)
ORIGINALS='forgot|zaborav|erdeljan|dimitrije|petlja.s|petlja (pub|obj)|district|okružn|2019|\bB2\b'
ORIGINALS+='|pseudolos|k(ó|..o)(ł|.l..)ko|krzy|\bbis\b|polish|polsk|6f1d3c52|b83a7e10'

# usage: package TARGET FOLDER [OPTION]...
package() { expect 0 'Next: ' '' xocert package --for "$@"; }
small() { package "$@" --max-n 5; }
uuid() { sed -n 's/^uuid: //p' "$1/problem.yaml"; }

test_the_name_reaches_each_file_that_has_one() {
    small cms cms --name 007
    expect 0 $'name: "007"\n' '' head -n 1 cms/task.yaml
    small petlja petlja --name round1
    expect 0 ... '' ls petlja/round1-{st.md,check.cpp}
    expect 1 '' '' grep -r forgottengame cms petlja
}

test_a_judge_that_goes_by_the_folder_is_pointed_out() {
    for target in kattis domjudge dmoj bapctools; do
        small $target "around1" --name round1
        expect 0 'from the folder or its ZIP, so call that round1.' '' echo "$OUT"
        small $target round1/ --name round1
        expect 1 '' '' grep 'call that' <<<"$OUT"
        rm -r around1 round1
    done
}

test_the_uuid_follows_the_name() {
    small kattis usual
    small kattis same --name forgottengame
    small kattis a --name round1
    small bapctools b --name round1 --seed 4 --language sr --no-source
    small kattis c --name round2
    small kattis d --no-source
    expect 0 6f1d3c52-8a47-4b0e-9c35-2d7e5a91b804 '' uuid usual
    expect 0 "$(uuid usual)" '' uuid same
    expect 0 "$(uuid a)" '' uuid b
    # A judge knows the task by it, so no release may change it.
    expect 0 90928e15-b1b8-4b6a-8d99-46905e122a4c '' uuid a
    for folder in usual a c d; do uuid $folder; done | sort -u |
        expect 0 4 '' grep -cE '^[0-9a-f]{8}-[0-9a-f]{4}-4[0-9a-f]{3}-[89ab][0-9a-f]{3}-[0-9a-f]{12}$'
}

test_a_name_must_suit_every_judge() {
    for name in '' Round a-b a_b 'a b' ../a 'a: b' $'a\n' čaj abcdefghijklmnopqrstu; do
        expect 2 '' '--name must be 1 to 20 characters from a-z and 0-9' \
            xocert package --for petlja p --name "$name"
    done
    expect 2 '' "--name 'forgotten2' gives away the title" \
        xocert package --for cms p --no-source --name forgotten2
    expect_files .
}

# Only the setter's own two files may name the original, in their text or their paths.
# usage: hides_the_source TARGET OPTION...
hides_the_source() {
    export ABOUT=$*
    package "$1" p --no-source "${@:2}"
    expect 0 'After the contest, publish credit.txt' '' echo "$OUT"
    expect 0 ... '' grep -iE "$ORIGINALS" p/credit.txt
    rm p/{credit,made-with}.txt
    find p | expect 1 '' '' grep -iE "$ORIGINALS"
    expect 1 '' '' grep -rliE "$ORIGINALS" p
    rm -r p
}

test_no_file_names_the_original() { hides_the_source petlja --max-n 5 --language sr; }

slow_test_no_file_of_the_forgotten_game_names_the_original() {
    for target in "${TARGETS[@]}"; do
        for language in en sr; do hides_the_source "$target" --max-n 5 --language $language; done
    done
}

slow_test_no_file_of_pseudolosovia_names_the_original() {
    for target in "${TARGETS[@]}"; do
        hides_the_source "$target" --problem pseudolosovia
        hides_the_source "$target" --problem pseudolosovia --language pl --points 20,30,50
    done
}

test_the_credit_is_the_statements_own() {
    for language in en sr; do
        small testlib "open.$language" --language $language
        small testlib "hidden.$language" --language $language --no-source
        expect 0 "$(tail -n 1 "open.$language/statement.md")" '' cat "hidden.$language/credit.txt"
        expect 1 '' '' test -e "open.$language/credit.txt"
    done
    expect 0 $'Won on Move T\n\nThis is a retelling of Zaboravljena partija by Dimitrije Erdeljan' '' \
        cat hidden.en/credit.txt
    expect 0 '# Pobeda u potezu T' '' head -n 1 hidden.sr/statement.md
    small kattis k --no-source
    expect 0 $'rights_owner: To be named after the contest\nlicense: cc by\n' '' cat k/problem.yaml
}

# usage: programs_still_work PROBLEM
programs_still_work() {
    package testlib p --no-source --problem "$1"
    compile check p/checker.c cc
    FEEDBACK=verdict expect_rulings "$1" testlib ./check
    compile validate p/validate.c cc
    expect 0 '' '' ./validate <p/tests/01.in
}

slow_test_the_forgotten_games_programs_work_without_its_name() { programs_still_work forgotten-game; }
slow_test_pseudolosovias_programs_work_without_its_name() { programs_still_work pseudolosovia; }
