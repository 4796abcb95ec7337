# shellcheck shell=bash
# How messages and pictures name cells. move_lists.sh has --coordinates for the lists themselves.
# shellcheck disable=SC2016,SC2034 # awk has its own variables, and fail reads ABOUT

# The third move is on the second, in row 2 and column 9.
TWICE='(;B[aa];W[ib];B[ib])'

# usage: certificate COLUMNS RULE
certificate() {
    printf '{"format":"xocert/1","kind":"game","rows":1,"cols":%d,"k":5,"t":2,"rule":"%s",' "$@"
    printf '"result":"unfinished","moves":[[1,2],[1,2]],"board":["%*s"]}' "$1" '' | tr ' ' .
}

test_a_message_and_its_pictures_name_a_cell_alike() {
    while IFS='|' read -r options name row column; do
        read -ra options <<<"--coordinates $options"
        ABOUT=${options[*]}
        expect 1 "X plays $name on move 3" '' xocert verify "${options[@]}" <<<"$TWICE"
        expect 1 "X at $name, is not allowed" '' xocert show "${options[@]}" <<<"$TWICE"
        expect 0 "$column $row"$'\n' '' awk 'NR == 1 { c = $9 } NR == 3 { print c, $1 }' <<<"$OUT"
        expect 1 "X at $name, is not allowed" '' xocert show --format svg "${options[@]}" <<<"$TWICE"
        grep '^<g font-size="11"' <<<"$OUT" | sed 's/<[^>]*>/ /g' |
            expect 0 "$column $row"$'\n' '' awk '{ print $9, $17 }'
        expect 1 " $name $name\" data-row" '' xocert show --format html "${options[@]}" <<<"$TWICE"
        sed -n 's/.*data-row-labels="\(.*\)" data-col-labels="\(.*\)".*/\2 \1/p' <<<"$OUT" |
            expect 0 "$column $row"$'\n' '' awk '{ print $9, $17 }'
    done <<'END'
numbers|(2,9)|2|9
letters|i14|14|i
letters-no-i|j14|14|j
letters-from-top|i2|2|i
index|24|16|9
index --origin 0|23|15|8
END
}

test_the_usual_naming_follows_the_source() {
    expect 1 'plays i14 on' '' xocert verify <<<"$TWICE"
    expect 1 'plays (2,9) on' '' xocert verify <<<"${TWICE/;/;SZ[27]}"
    printf '%s\n' 'Piskvorky 15x15, 1:1, 0' 9,2,0 9,2,0 | expect 1 'plays i14 on' '' xocert verify
    echo i14 i14 | expect 1 'plays i14 on' '' xocert verify --from moves --size 15
    echo '[[2,9],[2,9]]' | expect 1 'plays (2,9) on' '' xocert verify --from moves --size 15 --rule renju
    for rule in renju caro exact-caro; do
        certificate 26 $rule | expect 1 'plays b1 on' '' xocert verify
        certificate 27 $rule | expect 1 'plays (1,2) on' '' xocert verify
    done
    for rule in freestyle exact; do
        certificate 26 $rule | expect 1 'plays (1,2) on' '' xocert verify
    done
}

test_numbers_stand_in_where_letters_run_out() {
    certificate 25 exact | expect 1 'plays b1 on' '' xocert verify --coordinates letters-no-i
    certificate 26 exact | expect 1 'plays (1,2) on' '' xocert show --coordinates letters-no-i
    expect 0 $' 25 26\n 1  . >X<' '' echo "$OUT"
    echo '[[-2147,1]]' | expect 1 'plays (-2147,1) on' '' \
        xocert verify --from moves --size 15 --coordinates index
}

test_a_refutation_is_named_too() {
    echo '{"format":"xocert/1","kind":"refutation","rows":3,"cols":3,"k":2,"t":8,"reason":"cover",
        "blocks":[[3,1]]}' | expect 1 'block 1, at a1, is not' '' xocert verify --coordinates letters
}

test_a_certificate_keeps_its_numbers() {
    echo '(;B[ib])' | expect 0 '[[2,9]]' ... xocert convert --to json --coordinates index
    expect 2 '' 'must be numbers, letters, letters-no-i, letters-from-top or index' \
        xocert verify --coordinates chess
}
