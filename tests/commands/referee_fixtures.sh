# shellcheck shell=bash
# xocert fixtures, as a command. tests/test_fixtures.c and test_faulty_referees.c look at its games.
# shellcheck disable=SC2016 # the backquotes are Markdown's

PAGE=$SOURCE/docs/fixtures.md

# usage: every_game_verifies RULE...
every_game_verifies() {
    for rule; do
        for gravity in '' --gravity; do
            ABOUT="$rule $gravity" expect 0 '' 'games, all verified' \
                xocert fixtures 9x10 5 --rule "$rule" $gravity -o games
            count=${ERR%% *}
            expect 0 "$count certificates: $count verified" '' xocert verify games
            expect 0 "$count" '' grep -c '"meta":{"case":"[a-z-]*"}}$' games
        done
    done
}

test_every_game_verifies_when_read_back() { every_game_verifies freestyle; }
slow_test_every_game_of_the_other_rules_verifies() { every_game_verifies exact renju caro exact-caro; }

# usage: each_is_rejected_with_its_code ARGUMENTS...
each_is_rejected_with_its_code() {
    ABOUT=$* expect 0 '' 'all checked to end in an illegal move' xocert fixtures "$@" --illegal -o games
    ABOUT=$* expect 1 ... ... into report xocert verify games --report json
    # A move after the end is blamed on the move that ended the game.
    ABOUT=$* expect 0 '' '' python3 -c '
import json
for game, report in zip(*(map(json.loads, open(name)) for name in ("games", "report")), strict=True):
    code = game["meta"]["code"]
    assert (report["code"], report["move"]) == (code, game["t"] - code.startswith("early")), report'
}

test_each_illegal_game_is_rejected_on_its_last_move() {
    each_is_rejected_with_its_code 9 5 --rule renju --gravity
    sed -n '/^## Illegal/,/^## What/p' "$PAGE" | grep -o '^| `[^|]*' | grep -o '[a-z][a-z-]*' | sort >listed
    grep -o '"case":"[^"]*' games | cut -d'"' -f4 | sort -u | expect 0 '' '' diff listed -
}

slow_test_illegal_games_on_odd_boards() {
    for board in '1 2' '1x2 2' '2 2' '5x1 3' '1x9 3' '3 3' '4 9' '6x7 4' '15 5' '21x30 6'; do
        for flags in '' --gravity '--rule exact-caro --seed 5'; do
            # shellcheck disable=SC2086
            each_is_rejected_with_its_code $board $flags
        done
    done
}

test_the_rule_and_gravity_are_in_each_certificate() {
    expect 0 '' ... xocert fixtures 6x7 4 --gravity --rule caro -o games
    expect 1 '' '' grep -v '"rows":6,"cols":7,"k":4,"t":[0-9]*,"rule":"caro","gravity":true' games
}

test_a_seed_gives_the_same_file_everywhere() {
    expect 0 '' ... xocert fixtures 6x7 4 --gravity -o default
    expect 0 '' ... xocert fixtures 6x7 4 --gravity --seed 0 -o zero
    expect 0 '' ... xocert fixtures 6x7 4 --gravity --seed 18446744073709551615 -o largest
    expect 0 '' '' cmp default zero
    expect 1 '' '' cmp -s default largest
    head -n 759 default | expect 0 '967262513 229144' '' cksum # the games of the first release
    expect 0 '2113789262 690187 default' '' cksum default
}

slow_test_no_room_is_told_from_a_search_that_failed() {
    expect 0 ... 'no room on this board: line-inside, ' xocert fixtures 2 2
    notes=$ERR
    expect 0 'draw by O' '' grep '^no room' <<<"$notes"
    expect 0 'which proves nothing: line-end by O (6 of 6), ' '' grep '^no order' <<<"$notes"
}

slow_test_the_standard_board_lacks_nothing() {
    for rule in freestyle exact renju caro exact-caro; do
        xocert fixtures 15 5 --rule $rule 2>notes >games
        ABOUT=$rule expect 1 '' '' grep -v '^[0-9]* games, all verified$' notes
    done
}

slow_test_a_game_past_the_bound_is_listed_and_not_tried() {
    expect 0 '' 'too long to try: line-end by O (1 of 8)' xocert fixtures 120 120 --gravity -o /dev/null
}

# usage: at_most GAMES ARGUMENTS...
at_most() {
    expect 0 '' 'games, all verified' xocert fixtures "${@:2}" -o /dev/null
    ABOUT="${*:2}: $ERR" expect 0 '' '' test "${ERR%% *}" -le "$1"
}

slow_test_the_stated_bounds_hold() {
    at_most 15000 15 5 --rule renju
    at_most 18000 20 5 --rule renju
    at_most 18000 20 7 --rule exact-caro
    at_most 4000 21 5 --rule exact-caro
    at_most 4000 21 5 --rule renju
    at_most 700 101 5 --rule exact-caro
    at_most 700 101 5 --rule renju
}

test_bad_arguments_are_named() {
    expect 2 '' 'expected the two values SIZE K, found 1' xocert fixtures 15
    expect 2 '' 'expected the two values SIZE K, found 3' xocert fixtures 15 5 41
    expect 2 '' renju xocert fixtures 6x7 4 --rule renju -o games
    expect 2 '' '1001' xocert fixtures 1001 5
    expect 2 '' 'K must be' xocert fixtures 15 1
    expect 2 '' 'exact-caro' xocert fixtures 15 5 --rule pente
    expect 2 '' 'seed' xocert fixtures 15 5 --seed -1
    expect_files .
}

slow_test_the_page_lists_just_the_cases_that_are_made() {
    for rule in renju exact-caro; do
        xocert fixtures 15 5 --rule $rule 2>notes
    done | grep -o '"case":"[^"]*' | cut -d'"' -f4 | sort -u >made
    sed -n '/^## The cases/,/^## Illegal/p' "$PAGE" | grep -o '^| `[^|]*' | grep -o '[a-z][a-z-]*' |
        sort | expect 0 '' '' diff made -
}

test_the_pages_python_passes_a_right_referee_and_fails_a_wrong_one() {
    sed -n '/^```python/,/^```$/{/^```/!p;}' "$PAGE" >example.py
    cp "$SOURCE/tests/support/referee.py" .
    xocert fixtures 6x7 4 --gravity -o fixtures.jsonl 2>notes
    expect 0 '' '' python3 -B -c 'import example; example.test_fixtures()'
    sed -i 's/>= self.k/== self.k/' referee.py
    expect 1 '' ': overline' python3 -B -c 'import example; example.test_fixtures()'
}
