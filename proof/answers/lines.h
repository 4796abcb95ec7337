/* Whether an order of the board's stones is a win depends on the board and the last move alone. */

/*@
// Naming these lets the prover settle on a game first, and then match either side.
predicate SameStones(xo_answer a, xo_cell *game, integer n) =
  \forall integer p, row, col, dr, dc, i;
    HoldsAt(game, n, p, row, col, dr, dc, i) <==> StoneAt(a, n, p, row, col, dr, dc, i);

predicate SameLines(xo_answer a, xo_rules rules, xo_cell *game, integer n) =
  \forall integer p, row, col, dr, dc;
    Line(rules, game, n, p, row, col, dr, dc) <==> InARow(a, n, p, row, col, dr, dc, a.k);

predicate Keeps(xo_cell *game, integer t, integer n) =
  \forall integer p, row, col, dr, dc, i;
    HoldsAt(game, t, p, row, col, dr, dc, i) ==> HoldsAt(game, n, p, row, col, dr, dc, i);
*/

/*@ ghost
/@
requires InRange(a) && PlayedUnder(a, rules) && (n == a.t || n == a.t - 1);
terminates \true;
assigns \nothing;
ensures \forall xo_cell *game, integer p, row, col; Orders(a, rules, game) ==>
  (Holds(game, n, p, row, col) <==> Stone(a, n, p, row, col));
@/
void lemma_same_stones(xo_answer a, xo_rules rules, int n)
{
    /@ assert inside: \forall xo_cell *game, integer p, row, col;
         Orders(a, rules, game) && Holds(game, a.t, p, row, col) ==>
         0 <= p < XO_PLAYERS && OnBoard(rules, row, col); @/
    /@ assert after: \forall xo_cell *game, integer p, row, col; Orders(a, rules, game) ==>
         (Holds(game, a.t, p, row, col) <==> Stone(a, a.t, p, row, col)); @/
    /@ assert before: \forall xo_cell *game, integer p, row, col; Orders(a, rules, game) ==>
         (Holds(game, a.t - 1, p, row, col) <==>
          Holds(game, a.t, p, row, col) && !IsLast(a, row, col)); @/
}

/@
requires InRange(a) && PlayedUnder(a, rules) && (n == a.t || n == a.t - 1);
terminates \true;
assigns \nothing;
ensures \forall xo_cell *game; Orders(a, rules, game) ==> (HasLine(rules, game, n) <==> ShowsLine(a,
n));
@/
void lemma_same_lines(xo_answer a, xo_rules rules, int n)
{
    lemma_same_stones(a, rules, n);
    /@ assert stone: \forall xo_cell *game; Orders(a, rules, game) ==> SameStones(a, game, n); @/
    /@ assert line: \forall xo_cell *game; Orders(a, rules, game) ==> SameLines(a, rules, game, n);
@/
}

// A freestyle line never goes away.
/@
requires rules.exact == 0 && rules.shuts == 0;
terminates \true;
assigns \nothing;
ensures \forall xo_cell *game, integer t; t <= n && HasLine(rules, game, t) ==> HasLine(rules, game,
n);
@/
void lemma_line_stays(xo_rules rules, int n)
{
    /@ assert stone: \forall xo_cell *game, integer t; t <= n ==> Keeps(game, t, n); @/
    /@ assert line: \forall xo_cell *game, integer t, p, row, col, dr, dc;
         Keeps(game, t, n) && Line(rules, game, t, p, row, col, dr, dc) ==>
         Line(rules, game, n, p, row, col, dr, dc); @/
}

/@
requires rules.k >= 1;
terminates \true;
assigns \nothing;
ensures !HasLine(rules, game, 0);
@/
void lemma_no_line_yet(xo_rules rules, xo_cell *game)
{
    /@ assert first: \forall integer p, row, col, dr, dc;
         Line(rules, game, 0, p, row, col, dr, dc) ==> HoldsAt(game, 0, p, row, col, dr, dc, 0); @/
}

/@
requires InRange(a) && PlayedUnder(a, rules);
terminates \true;
assigns \nothing;
ensures \forall xo_cell *game; Orders(a, rules, game) ==> (Win(rules, game, a.t) <==> WonByLast(a));
ensures \forall xo_cell *game; Orders(a, rules, game) && ShowsLine(a, a.t) ==>
  HasLine(rules, game, a.t);
@/
void lemma_any_order(xo_answer a, xo_rules rules)
{
    lemma_same_lines(a, rules, a.t);
    lemma_same_lines(a, rules, a.t - 1);
    lemma_line_stays(rules, a.t - 1);
}

// A line that an order of the stones makes is on the board.
/@
requires InRange(a) && PlayedUnder(a, rules) && Orders(a, rules, game);
requires played <= n && (n == a.t || n == a.t - 1) && MadeLine(rules, game, played, p, line);
terminates \true;
assigns \nothing;
ensures ShowsThisLine(a, n, p, line);
@/
void lemma_line_shows(xo_answer a, xo_rules rules, xo_cell *game, int played, int n, int p,
                      xo_line line)
{
    lemma_same_stones(a, rules, n);
    /@ assert kept: Keeps(game, played, n); @/
    /@ assert same: SameStones(a, game, n); @/
    /@ assert run: \forall integer dr, dc; WholeRun(game, played, p, line, dr, dc) ==>
         InARow(a, n, p, line.from.row, line.from.col, dr, dc, line.length); @/
}

// The board of every won game meets the conditions.
/@
requires InRange(a);
terminates \true;
assigns \nothing;
ensures \forall xo_cell *game; ComesFrom(a, game) ==> RightStones(a) && WonByLast(a);
@/
void lemma_every_game(xo_answer a)
{
    xo_rules rules = {a.n, a.n, a.k, false, false};
    /@ assert won: \forall xo_cell *game; ComesFrom(a, game) ==>
         Orders(a, rules, game) && Win(rules, game, a.t); @/
    /@ assert held: \forall xo_cell *game; Orders(a, rules, game) ==>
         OnBoard(rules, a.last.row, a.last.col) &&
         Holds(game, a.t, (a.t - 1) % 2, a.last.row, a.last.col); @/
    /@ assert last: \forall xo_cell *game; Orders(a, rules, game) ==> RightLast(a); @/
    lemma_game_count(a, rules, 0);
    lemma_game_count(a, rules, 1);
    lemma_any_order(a, rules);
}
*/

#define STEP_every_game_passes ghost lemma_every_game(answer);
#define STEP_any_order_wins                                                                        \
    ghost lemma_any_order(answer, rules);                                                          \
    lemma_no_line_yet(rules, moves);
#define STEP_line_shows                                                                            \
    ghost lemma_line_shows(answer, rules, moves, stop.played,                                      \
                           stop.ending == XO_ENDS_WIN ? answer.t : answer.t - 1,                   \
                           (stop.played - 1) % 2, found.line);
