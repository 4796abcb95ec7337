# shellcheck shell=bash
# What --report json and --report csv say about games.

HEADER=source,index,verdict,kind,rows,cols,k,t,result,rule,code,move,line,column,gravity,foul,forbidden_block,black,white,event,recorded,as_expected,message
DOUBLE_THREE='B[gh];W[aa];B[ih];W[ca];B[hg];W[ea];B[hi]'

json() { xocert verify --report json "$@"; }
csv() { xocert verify --report csv "$@"; }

test_a_report_names_the_players_the_event_and_the_recorded_result() {
    echo '(;PB[Ana]PW[Bo]EV[Cup]RE[W+R];B[hh])' |
        expect 0 '"black":"Ana","white":"Bo","event":"Cup","recorded":"W+R","message"' ... json
}

test_a_psq_records_the_winners_seat() {
    expect 0 '"event":"Freestyle15_1","recorded":"2"' ... json "$FIXTURES/records/verified/tournament.psq"
}

test_a_report_leaves_out_what_a_record_does_not_say() {
    echo '(;B[hh])' | expect 0 '"result":"unfinished","rule":"freestyle","message"' ... json
}

test_a_report_has_gravity_if_it_is_true() {
    echo '(;B[ho])' | expect 0 '"gravity":true' ... json --gravity
}

test_a_report_names_a_foul() {
    echo "(;$DOUBLE_THREE;W[ga];B[hh])" |
        expect 0 '"result":"O","rule":"renju","foul":"double-three","message"' ... json --rule renju
    echo "(;$DOUBLE_THREE;W[ga];B[hh];W[ia])" |
        expect 1 '"code":"early-foul","move":9,"foul":"double-three",' ... json --rule renju
}

test_a_forbidden_block_is_a_cell_and_no_foul() {
    echo '(;B[gh];W[dd];B[ih];W[ee];B[hg];W[ff];B[hi];W[oa];B[cc];W[gg])' >a.sgf
    expect 0 '"rule":"renju","forbidden_block":[8,8],"message"' ... json --rule renju a.sgf
    expect 0 '"renju",,,,,,,"[8,8]",,' ... csv --rule renju a.sgf
}

test_a_report_says_whether_each_was_as_expected() {
    echo '(;B[hh])' | expect 0 '"as_expected":true' ... json --expect verified
    echo '(;B[hh])' | expect 1 '"as_expected":false' ... json --expect occupied
}

test_csv_has_a_header_and_a_row_for_each() {
    printf '(;PB[A "B", C]RE[0];B[hh])\n(;B[hh];W[])' | expect 2 "$HEADER"'
"-",1,"verified","game",15,15,5,1,"unfinished","freestyle",,,,,,,,"A ""B"", C",,,"0",,"15x15' ... csv
    expect 0 $'\n"-",2,"malformed",,,,,,,,"unsupported",,2,10,,,,,,,,,"move 2' '' cat <<<"$OUT"
}

test_csv_has_its_header_even_with_no_rows() {
    expect 2 "$HEADER" 'cannot open' csv missing.sgf
}

test_no_name_becomes_a_formula() {
    for name in '=1+1' '+1' '-1' '@SUM(A1)' '＝1+1'; do
        echo "(;PB[$name]PW[a;$name])" >"./$name"
        expect 0 "\"'$name\",1," ... csv -- "$name"
        expect 0 ",\"'$name\",\"a;'$name\"," '' cat <<<"$OUT"
    done
}

test_a_cell_stays_on_one_line() {
    xocert generate 5 4 16 | sed 's/}$/,"meta":{"black":"\\t=1\\n\\u001b","white":" =1"}}/' |
        expect 0 '"\u0009=1\u000a\u001b","'"' =1\"" ... csv
}
