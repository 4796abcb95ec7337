# shellcheck shell=bash
# The manual's examples run, its links lead somewhere, and its pictures are today's.
# shellcheck disable=SC2016 # the backquotes are Markdown's

PAGES=("$SOURCE"/{README,CHANGELOG}.md "$SOURCE"/docs/*.md)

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

# usage: text_example PAGE NUMBER
text_example() { awk -v n="$2" '/^```/ { on = /text/ && ++seen == n; next } on' "$SOURCE/docs/$1"; }

test_the_example_records_verify() {
    text_example records.md 1 | expect 0 'after 2 legal moves' '' xocert verify
    text_example move-lists.md 1 | expect 0 'after 3 legal moves' '' xocert verify --from rec --size 15
}

test_the_example_archive_is_the_sample() {
    text_example match.md 1 | expect 0 '' '' diff "$FIXTURES/archives/sample.in" -
}

test_the_example_reports_are_current() {
    xocert generate 5 4 16 -o game.json
    xocert verify game.json --report json >reports 2>summary
    xocert stress --inputs 3 --report json -- xocert generate --format text >>reports
    { text_example verify.md 1 && text_example stress.md 1; } | expect 0 '' '' diff reports -
}

test_the_readme_lists_each_page() {
    (cd "$SOURCE" && printf '%s\n' docs/*.md) >pages
    sed -n '/^## Manual/,$s/^| \[[^]]*\](\([^)]*\)).*/\1/p' "$SOURCE/README.md" | sort |
        expect 0 '' '' diff pages -
}

test_each_link_leads_to_a_file() {
    for page in "${PAGES[@]}"; do
        grep -o '\]([^)#]*' "$page" | cut -c3- | tee -a links | while read -r link; do
            ABOUT=$page expect 0 '' '' test -e "${page%/*}/$link"
        done
    done
    expect 0 $'docs/trust.md\n' '' cat links
}

test_each_link_to_a_section_leads_to_a_heading() {
    for page in "${PAGES[@]}"; do
        sed -n 's/^##* //p' "$page" | tr 'A-Z ' 'a-z-' | tr -cd 'a-z0-9\n-' |
            sed "s/^/${page##*/}#/" >>headings
        sed "s/](#/](${page##*/}#/g" "$page" >>texts
    done
    grep -o '[a-z-]*\.md#[^)]*' texts >links
    expect 1 '' '' grep -vFxf headings links
}

test_the_picture_of_a_game_is_current() {
    xocert generate 9x15 5 31 --careful --seed 5 | xocert show --format svg |
        expect 0 '' '' cmp - "$SOURCE/docs/pictures/game.svg"
}

test_the_picture_of_a_cover_is_current() {
    xocert generate 7 2 30 | xocert show --format svg |
        expect 0 '' '' cmp - "$SOURCE/docs/pictures/cover.svg"
}
