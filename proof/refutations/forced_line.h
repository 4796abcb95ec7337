/* forced-line: on a board of 2 by k, a line on the last move comes after one of X's. The long sides
 * go across if dr is 0, and down if it is 1. */

/*@
predicate Narrow(integer rows, integer cols, integer k, integer dr) =
  (dr == 0 && rows == 2 && cols == k) || (dr == 1 && rows == k && cols == 2);

logic integer SideOf(xo_cell *moves, integer t, integer dr) = dr == 0 ? moves[t].row : moves[t].col;

predicate HoldsOn(xo_cell *moves, integer n, integer p, integer dr, integer side, integer x) =
  \exists integer t; 0 <= t < n && t % 2 == p &&
    SideOf(moves, t, dr) == side && Place(moves, t, dr) == x;

predicate Fills(xo_cell *moves, integer n, integer p, integer dr, integer side, integer k) =
  \forall integer x; 1 <= x <= k ==> HoldsOn(moves, n, p, dr, side, x);

// All X's stones are on that side.
predicate Confined(xo_cell *moves, integer n, integer dr, integer side) =
  \forall integer t; 0 <= t < n && t % 2 == 0 ==> SideOf(moves, t, dr) == side;

// The line along a side.
predicate AlongSide(integer dr, integer side, integer row, integer col, integer dr2, integer dc) =
  dr2 == dr && (dr == 0 ? row == side && col == 1 && dc == 1 : row == 1 && col == side && dc == 0);
*/

/*@ ghost
/@
requires Narrow(rows, cols, k, dr) && k >= 3;
terminates \true;
assigns \nothing;
ensures \forall xo_rules rules, xo_cell *moves, integer p, row, col, dr2, dc;
  rules.k == k && Placed(rows, cols, moves, n) && Direction(dr2, dc) &&
  Line(rules, moves, n, p, row, col, dr2, dc) ==>
  0 <= p <= 1 && (AlongSide(dr, 1, row, col, dr2, dc) || AlongSide(dr, 2, row, col, dr2, dc));
@/
void lemma_only_sides(int rows, int cols, int k, int dr, int n)
{
    /@ assert ends: \forall xo_rules rules, xo_cell *moves, integer p, row, col, dr2, dc;
         rules.k == k && Line(rules, moves, n, p, row, col, dr2, dc) ==>
         HoldsAt(moves, n, p, row, col, dr2, dc, 0) &&
         HoldsAt(moves, n, p, row, col, dr2, dc, k - 1); @/
    /@ assert inside: \forall xo_cell *moves, integer p, row, col, dr2, dc, i;
         Placed(rows, cols, moves, n) && Direction(dr2, dc) &&
         HoldsAt(moves, n, p, row, col, dr2, dc, i) ==> 0 <= p <= 1 &&
         Within(rows, cols, dr2 == 0 ? row : row + i,
                dc == 0 ? col : dc == 1 ? col + i : col - i); @/
}

/@
requires 0 <= dr <= 1;
terminates \true;
assigns \nothing;
ensures \forall xo_rules rules, xo_cell *moves, integer p, side, row, col, dr2, dc;
  FreestyleOn(rules, rows, cols, k) && AlongSide(dr, side, row, col, dr2, dc) ==>
  (Line(rules, moves, n, p, row, col, dr2, dc) <==> Fills(moves, n, p, dr, side, k));
@/
void lemma_side_is_line(int rows, int cols, int k, int dr, int n)
{
    /@ assert forth: \forall xo_cell *moves, integer p, side, row, col, dr2, dc, i;
         AlongSide(dr, side, row, col, dr2, dc) ==>
         (HoldsAt(moves, n, p, row, col, dr2, dc, i) <==> HoldsOn(moves, n, p, dr, side, i + 1)); @/
    /@ assert back: \forall xo_cell *moves, integer p, side, row, col, dr2, dc, x;
         AlongSide(dr, side, row, col, dr2, dc) ==>
         (HoldsAt(moves, n, p, row, col, dr2, dc, x - 1) <==> HoldsOn(moves, n, p, dr, side, x)); @/
}

/@
requires Narrow(rows, cols, k, dr) && k >= 3;
terminates \true;
assigns \nothing;
ensures \forall xo_rules rules, xo_cell *moves;
  FreestyleOn(rules, rows, cols, k) && Placed(rows, cols, moves, n) && HasLine(rules, moves, n) ==>
  \exists integer p, side; 0 <= p <= 1 && 1 <= side <= 2 && Fills(moves, n, p, dr, side, k);
@/
void lemma_line_fills(int rows, int cols, int k, int dr, int n)
{
    lemma_only_sides(rows, cols, k, dr, n);
    lemma_side_is_line(rows, cols, k, dr, n);
}

/@
requires 0 <= dr <= 1;
terminates \true;
assigns \nothing;
ensures \forall xo_rules rules, xo_cell *moves, integer side;
  FreestyleOn(rules, rows, cols, k) && Fills(moves, n, 0, dr, side, k) ==> HasLine(rules, moves, n);
@/
void lemma_fill_is_line(int rows, int cols, int k, int dr, int n)
{
    lemma_side_is_line(rows, cols, k, dr, n);
    /@ assert line: \forall xo_rules rules, xo_cell *moves, integer side;
         FreestyleOn(rules, rows, cols, k) && Fills(moves, n, 0, dr, side, k) ==>
         AlongSide(dr, side, dr == 0 ? side : 1, dr == 0 ? 1 : side, dr, 1 - dr) &&
         Line(rules, moves, n, 0, dr == 0 ? side : 1, dr == 0 ? 1 : side, dr, 1 - dr); @/
}

// If O fills a side, X has only the other.
/@
requires Narrow(rows, cols, k, dr) && k >= 1 && n == 2 * k;
terminates \true;
assigns \nothing;
ensures \forall xo_cell *moves, integer side;
  Placed(rows, cols, moves, n) && Distinct(moves, n) && 1 <= side <= 2 &&
  Fills(moves, n, 1, dr, side, k) ==> Confined(moves, n - 1, dr, 3 - side);
@/
void lemma_confined(int rows, int cols, int k, int dr, int n)
{
    /@ assert inside: \forall xo_cell *moves, integer t;
         Placed(rows, cols, moves, n) && 0 <= t < n ==>
         1 <= Place(moves, t, dr) <= k && 1 <= SideOf(moves, t, dr) <= 2; @/
    /@ assert own: \forall xo_cell *moves, integer t;
         Distinct(moves, n) && 0 <= t < n && t % 2 == 0 ==>
         !HoldsOn(moves, n, 1, dr, SideOf(moves, t, dr), Place(moves, t, dr)); @/
    /@ assert other: \forall xo_cell *moves, integer side, t;
         Placed(rows, cols, moves, n) && Distinct(moves, n) && Fills(moves, n, 1, dr, side, k) &&
         0 <= t < n && t % 2 == 0 ==> SideOf(moves, t, dr) != side; @/
}

/@
requires Narrow(rows, cols, k, dr) && k >= 1 && n == 2 * k - 1;
terminates \true;
assigns \nothing;
ensures \forall xo_cell *moves, integer side;
  Placed(rows, cols, moves, n) && Distinct(moves, n) && Confined(moves, n, dr, side) ==>
  Fills(moves, n, 0, dr, side, k);
@/
void lemma_confined_fills(int rows, int cols, int k, int dr, int n)
{
    /@ assert abreast: \forall xo_cell *moves, integer side;
         Placed(rows, cols, moves, n) && Distinct(moves, n) && Confined(moves, n, dr, side) ==>
         Abreast(moves, n, dr, k); @/
    /@ assert holds: \forall xo_cell *moves, integer side, x;
         Confined(moves, n, dr, side) && Reaches(moves, n, 0, dr, x) ==>
         HoldsOn(moves, n, 0, dr, side, x); @/
    /@ assert fills: \forall xo_cell *moves, integer side;
         Confined(moves, n, dr, side) && Spans(moves, n, 0, dr, 1, k) ==>
         Fills(moves, n, 0, dr, side, k); @/
    lemma_span_filled(n, dr, k);
}

// Whoever has filled a side after the last move, X had before it.
/@
requires Narrow(rows, cols, k, dr) && k >= 1 && n == 2 * k;
terminates \true;
assigns \nothing;
ensures \forall xo_cell *moves, integer p, side;
  Placed(rows, cols, moves, n) && Distinct(moves, n) && 0 <= p <= 1 && 1 <= side <= 2 &&
  Fills(moves, n, p, dr, side, k) ==> Fills(moves, n - 1, 0, dr, p == 0 ? side : 3 - side, k);
@/
void lemma_x_is_first(int rows, int cols, int k, int dr, int n)
{
    /@ assert own: \forall xo_cell *moves, integer side, x;
         HoldsOn(moves, n, 0, dr, side, x) ==> HoldsOn(moves, n - 1, 0, dr, side, x); @/
    /@ assert earlier: \forall xo_cell *moves;
         Placed(rows, cols, moves, n) && Distinct(moves, n) ==>
         Placed(rows, cols, moves, n - 1) && Distinct(moves, n - 1); @/
    lemma_confined(rows, cols, k, dr, n);
    lemma_confined_fills(rows, cols, k, dr, n - 1);
}

/@
requires Narrow(rows, cols, k, dr) && k >= 3 && t == 2 * k;
terminates \true;
assigns \nothing;
ensures NeverWon(rows, cols, k, t);
@/
void lemma_forced_side(int rows, int cols, int k, int dr, int t)
{
    lemma_legal(t);
    lemma_line_fills(rows, cols, k, dr, t);
    lemma_x_is_first(rows, cols, k, dr, t);
    lemma_fill_is_line(rows, cols, k, dr, t - 1);
}

/@
requires (Narrow(rows, cols, k, 0) || Narrow(rows, cols, k, 1)) && k >= 2 && t == 2 * k;
terminates \true;
assigns \nothing;
ensures NeverWon(rows, cols, k, t);
@/
void lemma_forced_line(int rows, int cols, int k, int t)
{
    if (k == 2) {
        /@ assert touch: \forall xo_cell *moves; Placed(2, 2, moves, 3) ==>
             Touch(moves[0].row, moves[0].col, moves[2].row, moves[2].col); @/
        lemma_never_quiet(2, 2, 3);
    } else {
        lemma_forced_side(rows, cols, k, rows == 2 ? 0 : 1, t);
    }
}
*/
