# shellcheck shell=bash
# convert with many files, and with --keep-going.

setup() {
    mkdir -p games/more
    echo '(;PB[A];B[hh])' >games/a.sgf
    echo '(;PB[B];B[aa])(;PB[C];B[bb])' >games/more/b.sgf
    echo '(;PB[D];B[aa];W[aa])(;PB[E];B[cc])' >rejected.sgf
    echo '(;PB[F];B[])(;PB[G];B[dd])' >malformed.sgf
}

metas() { grep -o '"meta":.*' "$@"; }
to_json() { xocert convert --to json "$@"; }

test_each_game_of_a_folder_gets_its_source() {
    expect 0 '' '' to_json games -o all.jsonl
    expect 0 '"meta":{"black":"A","source":"games/a.sgf"}}
"meta":{"black":"B","source":"games/more/b.sgf"}}
"meta":{"black":"C","source":"games/more/b.sgf"}}' '' metas all.jsonl
    expect 0 '3 verified' '' xocert verify all.jsonl
}

test_one_file_gets_no_source() { expect 0 '"meta":{"black":"A"}}' '' to_json games/a.sgf; }

test_an_older_source_stays() {
    to_json games -o all.jsonl
    expect 0 '"black":"C","source":"games/more/b.sgf"}' '' to_json all.jsonl games/a.sgf
}

test_a_source_may_have_any_name() {
    cp games/a.sgf $'games/"\xff\n.sgf'
    to_json games | expect 0 '4 verified' '' xocert verify
}

test_a_bad_game_stops_the_command() {
    expect 1 '' 'rejected.sgf: rejected, and so not converted' to_json games rejected.sgf -o out
    expect 2 '' 'missing: cannot open' to_json games missing -o out
    expect 1 '' '' test -e out
}

test_keep_going_writes_the_rest_and_exits_as_verify_would() {
    expect 1 '' 'rejected.sgf: rejected, and so' to_json --keep-going rejected.sgf games -o out
    expect 0 '4 verified' '' xocert verify out
    expect 2 '' 'malformed.sgf:1:10: move 1 is a pass' \
        to_json --keep-going malformed.sgf rejected.sgf -o out
    expect 0 $'"G","source":"malformed.sgf"}}\n"meta":{"black":"E"' '' metas out
    expect 2 '"black":"A"' 'missing: cannot open' to_json --keep-going missing games
    expect 0 '"black":"A"' '' to_json --keep-going games
}

test_keep_going_names_and_counts_what_it_leaves_out() {
    cat games/a.sgf rejected.sgf >a.sgf
    expect 1 ... $'(certificate 2)\nxocert: 2 converted, 1 left out' to_json --keep-going a.sgf
}

test_keep_going_leaves_out_what_the_format_cannot_hold() {
    printf '9 4 9\n9 5 9\n' | xocert generate |
        expect 2 'SZ[9]' 'K is 4' xocert convert --to sgf --keep-going
    expect 0 '1 certificate: 1 verified' '' xocert verify <<<"$OUT"
}

test_keep_going_with_nothing_good_keeps_the_old_file() {
    echo old >out
    echo '(;B[aa];W[aa])' | expect 1 '' 'rejected' to_json --keep-going -o out
    expect 0 old '' cat out
}

test_keep_going_loses_no_game_of_its_own_input() {
    cp rejected.sgf copy
    expect 1 '' 'rejected' to_json --keep-going copy -o copy
    expect 0 '' '' cmp rejected.sgf copy
}

test_keep_going_takes_nothing_from_a_damaged_archive() {
    gzip <rejected.sgf | head -c -4 >games/cut.sgf.gz
    expect 2 '' 'cut.sgf.gz: cannot read' to_json --keep-going games -o out
    expect 0 '3 certificates: 3 verified' '' xocert verify out
    expect 2 '' 'damaged gzip' to_json --keep-going -o piped <games/cut.sgf.gz
    expect 1 '' '' test -e piped
}

test_the_output_is_not_read_as_an_input() {
    to_json games -o games/all.jsonl
    cp games/all.jsonl before
    expect 2 '' 'games/all.jsonl: the output is also an input' to_json games -o games/all.jsonl
    expect 0 '' '' cmp before games/all.jsonl
    expect 2 '' 'standard output is also an input' into games/all.jsonl to_json --keep-going games
}

test_files_with_other_names_are_counted() {
    touch games/notes.doc
    expect 0 ... '1 file passed over' to_json games
}

test_a_note_is_given_once() {
    xocert generate 9 5 9 | sed 's/}$/,"meta":{"title":"\\u0001"}}/' >a.json
    xocert convert --to sgf a.json a.json a.json 2>notes >out
    expect 0 1 '' grep -c 'no control character' notes
}

test_psq_holds_one_game_of_many_files() {
    expect 2 '' 'choose one file' xocert convert --to psq games
    expect 1 'Piskvorky' 'left out' xocert convert --to psq --keep-going rejected.sgf
}

test_index_is_for_one_file() { expect 2 '' 'within one file' to_json --index 1 games; }
