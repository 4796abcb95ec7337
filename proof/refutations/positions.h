/* What the counting arguments need to know of a position, with the rules left behind. */

/*@
predicate Sides(integer rows, integer cols) = 1 <= rows <= XO_MAX_SIDE && 1 <= cols <= XO_MAX_SIDE;

predicate Placed(integer rows, integer cols, xo_cell *moves, integer n) =
  \forall integer t; 0 <= t < n ==> Within(rows, cols, moves[t].row, moves[t].col);

predicate Distinct(xo_cell *moves, integer n) =
  \forall integer s, t; 0 <= s < t < n ==>
    moves[s].row != moves[t].row || moves[s].col != moves[t].col;

predicate Touch(integer row, integer col, integer row2, integer col2) =
  -1 <= row - row2 <= 1 && -1 <= col - col2 <= 1;

predicate Apart(xo_cell *moves, integer n) =
  \forall integer s, t; 0 <= s < t < n && s % 2 == t % 2 ==>
    !Touch(moves[s].row, moves[s].col, moves[t].row, moves[t].col);

// A legal position with no two in a row.
predicate Quiet(integer rows, integer cols, xo_cell *moves, integer n) =
  Placed(rows, cols, moves, n) && Distinct(moves, n) && Apart(moves, n);

predicate NeverQuiet(integer rows, integer cols, integer n) =
  \forall xo_cell *moves; !Quiet(rows, cols, moves, n);

predicate Pairs(xo_rules rules) = rules.k == 2 && rules.exact == 0 && rules.shuts == 0;

predicate Pair(xo_cell *moves, integer n, integer p, integer row, integer col,
               integer dr, integer dc) =
  HoldsAt(moves, n, p, row, col, dr, dc, 0) && HoldsAt(moves, n, p, row, col, dr, dc, 1);

// Move t is one step on from move s.
predicate Follows(xo_cell *moves, integer s, integer t) =
  Direction(moves[t].row - moves[s].row, moves[t].col - moves[s].col);
*/

/*@ ghost
/@
terminates \true;
assigns \nothing;
ensures \forall xo_rules rules, xo_cell *moves, integer s, t;
  Pairs(rules) && 0 <= s < n && 0 <= t < n && s % 2 == t % 2 && Follows(moves, s, t) ==>
  HasLine(rules, moves, n);
@/
void lemma_pair(int n)
{
    /@ assert pair: \forall xo_cell *moves, integer s, t;
         0 <= s < n && 0 <= t < n && s % 2 == t % 2 && Follows(moves, s, t) ==>
         Pair(moves, n, s % 2, moves[s].row, moves[s].col,
              moves[t].row - moves[s].row, moves[t].col - moves[s].col); @/
    /@ assert line: \forall xo_rules rules, xo_cell *moves, integer s, t;
         Pairs(rules) && 0 <= s < n && 0 <= t < n && s % 2 == t % 2 && Follows(moves, s, t) ==>
         Line(rules, moves, n, s % 2, moves[s].row, moves[s].col,
              moves[t].row - moves[s].row, moves[t].col - moves[s].col); @/
}

/@
terminates \true;
assigns \nothing;
ensures \forall xo_rules rules, xo_cell *moves;
  Pairs(rules) && Distinct(moves, n) && !HasLine(rules, moves, n) ==> Apart(moves, n);
@/
void lemma_apart(int n)
{
    lemma_pair(n);
    /@ assert order: \forall xo_cell *moves, integer s, t;
         Touch(moves[s].row, moves[s].col, moves[t].row, moves[t].col) ==>
         Follows(moves, s, t) || Follows(moves, t, s) ||
         (moves[s].row == moves[t].row && moves[s].col == moves[t].col); @/
}

/@
terminates \true;
assigns \nothing;
ensures \forall xo_rules rules, xo_cell *moves, integer t; Legal(rules, moves, t) && n <= t ==>
  Placed(rules.rows, rules.cols, moves, n) && Distinct(moves, n);
@/
void lemma_legal(int n)
{
}

// The position before a winning move is quiet, and so is that of a draw.
/@
requires n >= 0;
terminates \true;
assigns \nothing;
ensures no_win: NeverQuiet(rows, cols, n) ==> NeverWon(rows, cols, 2, n + 1);
ensures no_draw: NeverQuiet(rows, cols, n) && n == rows * cols ==> NeverDrawn(rows, cols, 2);
@/
void lemma_never_quiet(int rows, int cols, int n)
{
    /@ assert full: \forall xo_rules rules, xo_cell *moves, integer t;
         n == rows * cols && FreestyleOn(rules, rows, cols, 2) && Draw(rules, moves, t) ==>
           t == n; @/
    lemma_legal(n);
    lemma_apart(n);
    /@ assert quiet: \forall xo_rules rules, xo_cell *moves, integer t;
         FreestyleOn(rules, rows, cols, 2) && Legal(rules, moves, t) && n <= t &&
         !HasLine(rules, moves, n) ==> Quiet(rows, cols, moves, n); @/
}
*/
