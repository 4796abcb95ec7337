# shellcheck shell=bash
# What --report github prints.

BAD='(;B[hh];W[hh])'

github() { xocert verify --report github "$@"; }

setup() {
    unset GITHUB_WORKSPACE
    mkdir games
    xocert generate 3 3 5 -o games/won.json
}

test_what_passes_has_no_annotation() {
    expect 0 '' '1 certificate: 1 verified' github games
    echo "$BAD" | expect 0 '' 'all occupied as expected' github --expect occupied
}

test_a_rejected_certificate_is_marked_where_it_starts() {
    printf '\n\n%s\n' "$BAD" >games/a.sgf
    expect 1 '::error file=games/a.sgf,line=3,title=occupied::rejected: games/a.sgf: ' ... github games
    line=$(tr -d '\n' <games/won.json)
    printf '%s\n\n%s\n' "$line" "${line/\"X\"/$'\n'\"O\"}" >b.json
    expect 1 '::error file=b.json,line=3,title=wrong-result::rejected: b.json#2: ' ... github b.json
}

test_a_malformed_certificate_is_marked_at_its_fault() {
    printf '{\n "k": 3.0}' >a.json
    expect 2 '::error file=a.json,line=2,col=7,title=bad-number::malformed: a.json:2:7: "k"' ... github a.json
}

test_an_archive_has_no_line_and_standard_input_no_file() {
    gzip <<<"$BAD" >a.gz
    expect 1 '::error file=a.gz,title=occupied::' ... github a.gz
    expect 1 '::error title=occupied::rejected: -: ' ... github <<<"$BAD"
}

test_an_error_is_marked_too() {
    expect 2 '::error file=lost.json,title=unreadable::error: lost.json: cannot open' 'cannot open' github lost.json
}

test_a_surprise_is_marked() {
    expect 1 '::error file=games/won.json,line=1,title=verified::' ... github games --expect rejected
    expect 0 '(expected rejected, got verified)' '' cat <<<"$OUT"
}

test_a_missing_certificate_is_marked_in_the_baseline() {
    cp games/won.json games/x.json
    xocert verify games --report json >base 2>summary
    mv games/x.json games/y.json
    expect 1 '::error file=games/y.json,line=1,title=new::verified: ' ... github games --expect-from base
    expect 0 '::error file=base,line=2,title=missing::missing: games/x.json: ' '' cat <<<"$OUT"
    echo junk >>base
    expect 2 '::error file=base,line=3,col=1,title=unreadable::' ... github games --expect-from base
}

test_a_path_starts_at_the_workspace() {
    echo "$BAD" >games/a.sgf
    expect 1 'file=games/a.sgf,' ... github ./games/
    expect 1 'file=games/a.sgf,' ... github "$PWD/games"
    export GITHUB_WORKSPACE=$PWD
    mkdir build
    cd build || return
    expect 1 'file=games/a.sgf,' ... github ../games
}

test_properties_and_data_are_escaped() {
    echo "$BAD" >$'a,b::c%0A\r\n.sgf'
    expect 1 '::error file=a%2Cb%3A%3Ac%250A%0D%0A.sgf,line=1,title=occupied::rejected: a,b::c%250A\u000d\u000a.sgf: ' ... github -- *.sgf
}

both_streams() { github "$@" 2>&1; }

test_no_name_or_text_starts_a_command() {
    for name in '::notice::x' ' ::notice::x' $'a\n::notice::x' $'a\r::notice::x' 'a###[notice]x'; do
        mkdir case
        echo "$BAD" >"case/$name.sgf"
        echo '{"##[notice]":1}' >"case/$name.json"
        ln -s nowhere "case/$name"
        ln -s nowhere "case/$name.psq"
        cd case || return
        expect 2 '' '' into ../log both_streams . "$name.sgf" "$name"
        expect 0 $'5\n' '' grep -c '^::error ' ../log
        expect 2 '' '' into ../usage both_streams "--$name"
        ABOUT=$name expect 1 '' '' grep -vE '^(::error file=[^:]*::[a-z]+: |xocert: |3 certificates)' ../log ../usage
        ABOUT=$name expect 1 '' '' grep -F -e '##[' -e $'\r' ../log ../usage
        cd .. && rm -r case
    done
    expect 2 ... $'#\xe2\x80\x8d#\\u005bnotice]' github $'#\xe2\x80\x8d#[notice]'
}

test_a_warning_tells_of_errors_past_githubs_limit() {
    seq 10 | sed "s/.*/$BAD/" >a.sgf
    expect 1 '' ... into log github a.sgf
    expect 1 '' '' grep -v '^::error ' log
    echo "$BAD" >>a.sgf
    expect 1 '::warning title=xocert::GitHub shows 10 of these 11 errors' ... github a.sgf
    expect 0 'line=11,' '' cat <<<"$OUT"
}
