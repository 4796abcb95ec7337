/* Who has won, given that the kernel knows only whether there is a line. */

/*@
logic xo_rules Exactly(xo_rules rules) = {rules \with .exact = (_Bool)1};

predicate SameLines(xo_game *g, xo_rules rules, integer n) =
  (HasLine(rules, g->moves, n) <==> LineOf(rules, g->moves, n, 0) || LineOf(rules, g->moves, n, 1)) &&
  (g->rule == XO_RENJU ==>
    (HasRow(g->moves, n) <==> LineOf(rules, g->moves, n, 0)) &&
    (HasFive(g->moves, n) <==> LineOf(Exactly(rules), g->moves, n, 0)) &&
    (HasFive(g->moves, n) ==> HasRow(g->moves, n)));
*/

/*@ ghost
/@
requires Under(g, rules) && moves == g->moves;
terminates \true;
assigns \nothing;
ensures SameLines(g, rules, n);
@/
void lemma_lines(const xo_game *g, xo_rules rules, const xo_cell *moves, int n)
{
    /@ assert players: \forall integer p, row, col, dr, dc; Line(rules, moves, n, p, row, col, dr, dc) ==>
         HoldsAt(moves, n, p, row, col, dr, dc, 0) && (p == 0 || p == 1); @/
    /@ assert either: HasLine(rules, moves, n) <==>
         LineOf(rules, moves, n, 0) || LineOf(rules, moves, n, 1); @/
    /@ assert row: g->rule == XO_RENJU ==> \forall integer row, col, dr, dc;
         Row(moves, n, row, col, dr, dc) <==>
         Direction(dr, dc) && Line(rules, moves, n, 0, row, col, dr, dc); @/
    /@ assert five: g->rule == XO_RENJU ==> \forall integer row, col, dr, dc;
         ExactRow(moves, n, row, col, dr, dc) <==>
         Direction(dr, dc) && Line(Exactly(rules), moves, n, 0, row, col, dr, dc); @/
    /@ assert rows: g->rule == XO_RENJU ==> (HasRow(moves, n) <==> LineOf(rules, moves, n, 0)); @/
    /@ assert fives: g->rule == XO_RENJU ==>
         (HasFive(moves, n) <==> LineOf(Exactly(rules), moves, n, 0)); @/
    /@ assert weaker: HasFive(moves, n) ==> HasRow(moves, n); @/
}

// Move t + 1 gives the other player no stone, and can only shut that player's runs.
/@
requires t >= 0 && other == 1 - t % 2;
terminates \true;
assigns \nothing;
ensures LineOf(rules, moves, t + 1, other) ==> LineOf(rules, moves, t, other);
@/
void lemma_mover(xo_rules rules, const xo_cell *moves, int t, int other)
{
    /@ assert own: \forall integer row, col;
         Holds(moves, t + 1, other, row, col) <==> Holds(moves, t, other, row, col); @/
    /@ assert own_at: \forall integer row, col, dr, dc, i;
         HoldsAt(moves, t + 1, other, row, col, dr, dc, i) <==>
         HoldsAt(moves, t, other, row, col, dr, dc, i); @/
    /@ assert more: \forall integer p, row, col, dr, dc, i;
         HoldsAt(moves, t, p, row, col, dr, dc, i) ==> HoldsAt(moves, t + 1, p, row, col, dr, dc, i); @/
    /@ assert line: \forall integer row, col, dr, dc;
         Line(rules, moves, t + 1, other, row, col, dr, dc) ==>
         Line(rules, moves, t, other, row, col, dr, dc); @/
}

/@
requires rules.k >= 1;
terminates \true;
assigns \nothing;
ensures !HasLine(rules, moves, 0);
@/
void lemma_empty(xo_rules rules, const xo_cell *moves)
{
    /@ assert \forall integer p, row, col, dr, dc; Line(rules, moves, 0, p, row, col, dr, dc) ==>
         HoldsAt(moves, 0, p, row, col, dr, dc, 0); @/
}

// After an allowed move, the game is over just when there is a line, and the mover has won.
/@
requires \valid_read(g) && Under(g, rules) && 0 <= n;
requires n >= 1 ==> !HasLine(rules, g->moves, n - 1) && Allowed(g, n - 1);
terminates \true;
assigns \nothing;
ensures x: XHasWon(g, rules, n) <==> HasLine(rules, g->moves, n) && n % 2 == 1;
ensures o: OHasWon(g, rules, n) <==> HasLine(rules, g->moves, n) && n % 2 != 1;
@/
void lemma_winner(const xo_game *g, xo_rules rules, int n)
{
    lemma_lines(g, rules, g->moves, n);
    lemma_empty(rules, g->moves);
    if (n >= 1) {
        /@ assert parity: (n - 1) % 2 == 1 - n % 2 && 0 <= n % 2 <= 1; @/
        lemma_lines(g, rules, g->moves, n - 1);
        lemma_mover(rules, g->moves, n - 1, n % 2);
        /@ assert loser: !LineOf(rules, g->moves, n, n % 2); @/
    }
}

/@
requires \valid_read(g) && Under(g, rules) && 0 <= n && NoLineBefore(rules, g->moves, n);
terminates \true;
assigns \nothing;
ensures quiet: \forall integer t; 0 <= t < n && Over(g, rules, t) ==> Fouls(g, t - 1);
ensures no_row: g->rule == XO_RENJU ==> \forall integer t; 0 <= t < n ==> !HasRow(g->moves, t);
@/
void lemma_quiet(const xo_game *g, xo_rules rules, int n)
{
    /@ loop invariant 0 <= i <= n;
       loop invariant quiet: \forall integer t; 0 <= t < i && Over(g, rules, t) ==> Fouls(g, t - 1);
       loop invariant no_row: g->rule == XO_RENJU ==>
         \forall integer t; 0 <= t < i ==> !HasRow(g->moves, t);
       loop assigns i;
       loop variant n - i; @/
    for (int i = 0; i < n; i++) {
        lemma_lines(g, rules, g->moves, i);
        /@ assert !HasLine(rules, g->moves, i); @/
        /@ assert Over(g, rules, i) ==> Fouls(g, i - 1); @/
    }
}
*/
