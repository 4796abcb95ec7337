# shellcheck shell=bash
# A command replaces its own input only with something that holds as much.

# shellcheck source=tests/commands/lib/users.sh
. "$SOURCE/tests/commands/lib/users.sh"

setup() {
    xocert generate 15 5 41 --seed 1 -o g.json
    cat g.json g.json >two.json
}

# usage: refused FILE REASON COMMAND...
refused() {
    cp "$1" before
    expect 2 '' "is also an input, and $2" "${@:3}"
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
    expect 3 '' 'in: --certificate is also an input' xocert judge --certificate in in out jury
    expect 3 '' 'out: --certificate is also' xocert judge --certificate out in out jury
    expect 3 '' 'jury: --certificate is also' xocert judge --certificate hard in out jury
    expect 3 '' 'standard input: --certificate is also' \
        from out xocert judge --protocol kattis --certificate out in jury .
    expect 3 '' 'the report would replace' xocert judge --certificate r in out jury ./r
    cat in out jury | expect 0 '' '' cmp - before
}

test_a_judges_report_spares_its_files() {
    echo 5 4 16 >in
    xocert generate --format text <in | tee out >jury
    mkdir feedback
    ln jury feedback/judgemessage.txt
    cat in out jury >before
    for file in in out jury; do
        expect 3 '' "$file: the report is also an input" xocert judge in out jury ./$file
        expect 3 '' "$file: standard output is also an input" \
            onto $file xocert judge --protocol cms in jury out
    done
    expect 3 '' 'jury: the report is also' from out xocert judge --protocol kattis in jury feedback
    cat in out jury | expect 0 '' '' cmp - before
}

onto() { "${@:2}" >>"$1"; }
over() { "${@:2}" 1<>"$1"; }

# Each command that reads, with each name for the file, and each way of writing to it.
test_no_command_writes_to_a_stream_that_it_reads() {
    mkdir d
    xocert generate 5 4 17 >d/a.json # which a folder's search meets first
    cp g.json d/z.json
    ln -s d/z.json soft
    ln d/z.json hard
    for command in verify 'verify --report csv' 'verify g.json --expect-from' show match \
        'convert --to json' 'convert --to json --keep-going g.json' 'package --for cms p --extra-tests'; do
        for input in d/z.json soft hard - /dev/stdin; do
            for way in onto over; do
                # shellcheck disable=SC2086
                ABOUT="$way $command $input" refused d/z.json 'would be written while it is read' \
                    from d/z.json $way hard xocert $command $input
            done
        done
    done
    refused d/z.json 'would be written while' onto soft xocert verify d --report json
    refused d/z.json 'would be written while' onto soft xocert convert d --to json
    refused d/z.json 'would be written while' from hard onto soft xocert generate
}

complaining_onto() { (ulimit -f 100 && "${@:2}" >results 2>>"$1"); }

test_no_command_reads_back_its_own_messages() {
    mkdir d
    for command in verify show 'convert --to json --keep-going' 'convert --to moves -o d/list.txt'; do
        for input in d/list.txt -; do
            echo zz >d/list.txt
            # shellcheck disable=SC2086
            ABOUT="$command $input" expect 2 '' '' \
                from d/list.txt complaining_onto d/list.txt xocert $command $input --from moves --size 15
            expect 0 'standard error is also an input' '' sed -n 2p d/list.txt
            expect 0 $'zz\n' '' head -n 1 d/list.txt
        done
    done
    expect 2 '' '' complaining_onto d/list.txt xocert convert d --from moves --size 15 --to json --keep-going
    expect 0 $'2\n' '' grep -c 'standard error is also an input' d/list.txt
}

test_an_input_that_cannot_be_read_is_not_replaced() {
    mkdir d
    cp g.json d
    gzip <two.json | head -c -9 >d/all.jsonl.gz
    ln d/all.jsonl.gz hard
    for output in d/all.jsonl.gz hard; do
        refused hard 'only a file that is converted alone' xocert convert d --to json --keep-going -o $output
        expect 2 '' 'it is cut short' xocert convert d/all.jsonl.gz --to json --keep-going -o $output
        expect 0 '' '' cmp hard before
    done
    chmod 200 two.json
    expect 2 '' 'two.json: the output is also an input' \
        unprivileged xocert convert g.json two.json --to json --keep-going -o two.json
    chmod 600 two.json
    expect 0 '2 verified' '' xocert verify two.json
}

test_an_old_output_outlives_a_mistyped_input() {
    cp two.json before
    expect 2 '' 'two.json is left as it was, since an input could not be read' \
        xocert convert g.json typo.json --to json --keep-going -o two.json
    mkdir unmounted
    expect 2 '' 'two.json is left as it was' \
        xocert convert g.json unmounted --to json --keep-going -o two.json
    expect 0 '' '' cmp two.json before
    expect 2 '' 'typo.json: cannot open' xocert convert g.json typo.json --to json --keep-going -o new
    expect 0 '1 certificate: 1 verified' '' xocert verify new
}

test_an_archive_may_be_rewritten_and_stays_one() {
    gzip -k two.json
    expect 0 '' '' xocert convert two.json.gz --to json -o two.json.gz
    zcat two.json.gz | expect 0 '' '' cmp - two.json
    ln -s two.json.gz latest
    expect 0 '' '' xocert convert latest --to json -o latest
    zcat two.json.gz | expect 0 '' '' cmp - two.json
}
