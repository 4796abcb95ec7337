# shellcheck shell=bash
# Renju, caro and gravity, in verdicts and in pictures. tests/test_renju.c has the fouls themselves.

C=$FIXTURES/certificates

# usage: game SIDE MOVE...
# A PSQ record, from moves such as h8.
game() {
    echo "Piskvorky $1x$1, 0:0, 0"
    for move in "${@:2}"; do
        echo "$(($(printf %d "'$move") - 96)),$(($1 + 1 - ${move:1}))"
    done
}

test_a_five_wins_whatever_else_it_makes() {
    game 15 d8 a1 e8 c1 f8 e1 g8 g1 h5 a3 h6 c3 h7 e3 h9 g3 h10 a15 h8 >a.psq
    expect 0 'renju: X wins on move 19, d8 to h8' '' xocert verify --rule renju a.psq
}

test_the_line_named_is_the_five_and_not_the_overline_beside_it() {
    game 15 h4 a1 h5 c1 h6 e1 h7 g1 e8 a3 f8 c3 g8 e3 i8 g3 j8 a15 h8 |
        expect 0 'X wins on move 19, h8 to h4' '' xocert verify --rule renju
}

test_white_may_win_with_six() {
    game 9 a9 a1 c9 b1 e9 c1 g9 e1 i9 f1 a7 d1 |
        expect 0 'O wins on move 12, a1 to f1' '' xocert verify --rule renju
}

test_the_edge_does_not_shut_a_run() {
    game 9 a1 f1 b1 a9 c1 c9 d1 e9 e1 | expect 0 'X wins' '' xocert verify --rule exact-caro
}

test_a_shut_six_wins_only_under_caro() {
    game 9 b1 a1 c1 h1 d1 a9 f1 c9 g1 e9 e1 >a.psq
    expect 0 ', caro: X wins on move 11, b1 to g1' '' xocert verify --rule caro a.psq
    expect 0 'unfinished after 11' '' xocert verify --rule exact-caro a.psq
}

test_the_line_named_is_the_open_one() {
    game 9 b1 a1 c1 g1 d1 a9 e1 c9 f2 e9 f3 g9 f4 i9 f5 a7 f1 |
        expect 0 'X wins on move 17, f5 to f1' '' xocert verify --rule caro
}

# usage: lattice SIDE
# Black's stones make each free cell a double three that depends on the next. White plays far away.
lattice() {
    awk -v n="$1" 'BEGIN {
        print "Piskvorky " n "x1000, 0:0, 0"
        for (r = 1; r <= n; r++)
            for (c = 1; c <= n; c++)
                if (r % 6 < 4 && c % 2 == (r % 6 == 1 || r % 6 == 2)) {
                    print c "," r
                    print 2 * (w % (n / 2)) + 1 "," n + 9 + 2 * int(w / (n / 2))
                    w++
                }
        print "20,22"
    }'
}

test_a_foul_test_past_its_budget_gives_no_verdict() {
    lattice 40 | expect 0 'a double three' '' xocert verify --rule renju
    lattice 80 | expect 2 '"code":"past-limit","move":4321,' ... xocert verify --rule renju --report json
}

test_forbidden_cells_past_the_budget_give_no_verdict() {
    lattice 80 | sed '$d' >game.psq
    expect 0 '1 verified' '' xocert verify --rule renju game.psq
    expect 2 'malformed: for --forbidden, the test for a foul at' '' xocert verify --rule renju --forbidden game.psq
}

test_a_foul_test_past_its_depth_gives_no_verdict() {
    lattice 320 | expect 2 'malformed: at move 68481, the test for a foul is past its limit' '' \
        xocert verify --rule renju
}

test_a_foul_is_drawn_with_its_lines() {
    expect 0 $'10  .  .  .  .  .  .  .  .  O (X) .  .  .  .  .\n 9  .  .  .  .  .  .  + (X)[X](X) .' '' \
        xocert show "$C/verified/renju-foul.json"
    expect 0 '( ) foul' '' xocert show "$C/verified/renju-foul.json"
    xocert show --format svg "$C/verified/renju-foul.json" | expect 0 $'3\n' '' grep -c '#cc79a7'
}

test_a_forbidden_block_is_drawn() {
    expect 0 '(X)>.<(X)' '' xocert show "$C/verified/renju-forbidden-block.json"
    expect 0 '> < forbidden block' '' xocert show "$C/verified/renju-forbidden-block.json"
}

test_a_floating_stone_is_drawn_at_fault() {
    expect 1 ' 4  .  .  . >.< .' '' xocert show "$C/rejected/floating/connect-four.json"
}

test_the_rule_and_gravity_survive_being_written() {
    for name in connect-four renju-foul caro-shut-five; do
        xocert convert --to json "$C/verified/$name.json" | expect 0 '' '' cmp - "$C/verified/$name.json"
    done
}
