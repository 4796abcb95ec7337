# shellcheck shell=bash
# The manual's examples run, its links lead somewhere, and its pictures are today's.
# shellcheck disable=SC2016 # the backquotes are Markdown's

PAGES=("$SOURCE/README.md" "$SOURCE"/docs/*.md)

# An example may show a false claim, which is status 1, but not an error.
run_example() { sh -c "$1" </dev/null || (($? == 1)); }

test_the_shell_examples_run() {
    ln -s "$FIXTURES" fixtures
    sed -n '/^```sh/,/^```$/p' "${PAGES[@]}" | grep -E '^(xocert|echo|printf) ' >examples
    while read -r line; do
        expect 0 ... ... run_example "$line"
    done <examples
    expect 0 'xocert show' '' cat examples
}

test_the_example_certificates_verify() {
    sed -n '/^```json/,/^```$/{/^```/!p;}' "$SOURCE/docs/format.md" |
        expect 0 '3 certificates: 3 verified' '' xocert verify
}

test_each_link_leads_to_a_file() {
    for page in "${PAGES[@]}"; do
        grep -o '\]([^)#]*' "$page" | cut -c3- | tee -a links | while read -r link; do
            ABOUT=$page expect 0 '' '' test -e "${page%/*}/$link"
        done
    done
    expect 0 $'docs/trust.md\n' '' cat links
}

test_the_picture_of_a_game_is_current() {
    xocert generate 9x15 5 31 --careful --seed 5 | xocert show --format svg |
        expect 0 '' '' cmp - "$SOURCE/docs/pictures/game.svg"
}

test_the_picture_of_a_cover_is_current() {
    xocert generate 7 2 30 | xocert show --format svg |
        expect 0 '' '' cmp - "$SOURCE/docs/pictures/cover.svg"
}
