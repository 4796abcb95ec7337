# shellcheck shell=bash
# A command replaces its own input only with something that holds as much.

setup() {
    xocert generate 15 5 41 --seed 1 -o g.json
    cat g.json g.json >two.json
}

# usage: refused FILE REASON COMMAND...
refused() {
    cp "$1" before
    expect 2 '' "is the input, and $2" "${@:3}"
    expect 0 '' '' cmp "$1" before
    expect 1 '' '' compgen -G '.xocert-*'
}

# usage: replaced FILE ARGUMENTS...
replaced() {
    xocert convert "$@" >wanted
    expect 0 '' '' xocert convert "$@" -o "$1"
    expect 0 '' '' cmp "$1" wanted
}

from() { "${@:2}" <"$1"; }

test_a_picture_never_replaces_its_certificate() {
    ln -s g.json soft
    ln g.json hard
    for input in g.json soft hard; do
        for output in ./g.json soft hard; do
            refused g.json 'a picture holds less' xocert show $input -o $output
            refused g.json 'a picture holds less' from $input xocert show -o $output
        done
    done
}

test_a_lossier_format_is_refused() {
    refused g.json 'that format holds less' xocert convert g.json --to sgf -o g.json
    refused g.json 'that format holds less' from g.json xocert convert --to psq -o g.json
    xocert convert g.json --to sgf -o g.sgf 2>/dev/null
    refused g.sgf 'that format holds less' xocert convert g.sgf --to psq -o g.sgf
}

test_one_of_several_is_refused() {
    for index in 1 2; do
        refused two.json 'its other certificates' \
            xocert convert two.json --to json --index $index -o two.json
    done
}

test_text_that_a_record_would_lose_is_refused() {
    for text in '(;GM[4]SZ[15];B[hh]C[good])' '(;GM[4]SZ[15];B[hh](;W[aa])(;W[aa]))' \
        $'Piskvorky 15x15, 0:0, 0\n8,8,250\n-1'; do
        echo "$text" >record
        refused record 'has text that would be lost' xocert convert record --to json -o record
    done
    echo '(;GM[4]SZ[15]RU[1];B[hh])' >g.sgf
    refused g.sgf 'has text that would' xocert convert g.sgf --to sgf --rule freestyle -o g.sgf
}

test_json_may_be_rewritten() {
    replaced two.json --to json
    sed -i 's/,/, /g' g.json
    replaced g.json --to json --index 1
}

test_a_record_that_loses_nothing_may_be_rewritten() {
    for format in sgf json; do
        printf '(;SZ[15] GM[4]\r\nPB[Ann Lee];B[hh];W[aa])' >g.sgf
        replaced g.sgf --to $format
    done
    xocert convert g.json --to psq -o g.psq 2>/dev/null
    replaced g.psq --to psq
    replaced g.psq --to json
}

after_a_line() { read -r && "$@"; }

test_an_input_that_is_partly_read_is_refused() {
    refused two.json 'its start would be lost' \
        from two.json after_a_line xocert convert --to json -o two.json
}

appending() { "${@:2}" 7>>"$1"; }

test_an_input_is_not_appended_to_while_it_is_read() {
    refused g.json 'would be written while' \
        appending g.json xocert convert g.json --to json -o /dev/fd/7
}

test_only_certificates_may_replace_questions() {
    echo 5 4 16 >in
    refused in "answers as text don't" from in xocert generate --format text -o in
    expect 0 '' '' from in xocert generate -o in
    expect 0 '5x5, 4 in a row: O wins on move 16' '' xocert verify in
}

test_a_device_may_be_both() {
    expect 2 '' 'no certificate found' xocert show /dev/null -o /dev/null
}

test_a_certificate_spares_the_judges_files() {
    echo 5 4 16 >in
    xocert generate --format text <in | tee out >jury
    ln jury hard
    cat in out jury >before
    expect 3 '' 'would replace the input' xocert judge --certificate in in out jury
    expect 3 '' 'would replace the output' xocert judge --certificate out in out jury
    expect 3 '' "would replace the jury's" xocert judge --certificate hard in out jury
    expect 3 '' 'would replace the output' \
        from out xocert judge --protocol kattis --certificate out in jury .
    expect 3 '' 'the report would replace' xocert judge --certificate r in out jury ./r
    cat in out jury | expect 0 '' '' cmp - before
}
