/* line-too-long and too-few-moves: a line needs room, and stones. */

/*@
// Where a line starts, as Place measures it.
logic integer Start(integer row, integer col, integer dr) = dr == 0 ? col : row;
*/

/*@ ghost
/@
terminates \true;
assigns \nothing;
ensures \forall xo_rules rules, xo_cell *moves, integer p, row, col, dr, dc;
  Direction(dr, dc) && Line(rules, moves, n, p, row, col, dr, dc) ==>
  Spans(moves, n, p, dr, Start(row, col, dr), rules.k);
@/
void lemma_line_spans(int n)
{
    /@ assert stone: \forall xo_cell *moves, integer p, row, col, dr, dc, i;
         Direction(dr, dc) && HoldsAt(moves, n, p, row, col, dr, dc, i) ==>
         Reaches(moves, n, p, dr, Start(row, col, dr) + i); @/
    /@ assert stones: \forall xo_rules rules, xo_cell *moves, integer p, row, col, dr, dc, x;
         Line(rules, moves, n, p, row, col, dr, dc) && 0 <= x - Start(row, col, dr) < rules.k ==>
         Reaches(moves, n, p, dr, x) ||
         HoldsAt(moves, n, p, row, col, dr, dc, x - Start(row, col, dr)); @/
}

/@
requires k >= 1;
terminates \true;
assigns \nothing;
ensures \forall xo_cell *moves, integer p, dr, from;
  Placed(rows, cols, moves, n) && Spans(moves, n, p, dr, from, k) ==>
  1 <= from && from + k - 1 <= (dr == 0 ? cols : rows);
@/
void lemma_span_fits(int rows, int cols, int k, int n)
{
    /@ assert ends: \forall xo_cell *moves, integer p, dr, from; Spans(moves, n, p, dr, from, k) ==>
         Reaches(moves, n, p, dr, from) && Reaches(moves, n, p, dr, from + k - 1); @/
    /@ assert inside: \forall xo_cell *moves, integer p, dr, x;
         Placed(rows, cols, moves, n) && Reaches(moves, n, p, dr, x) ==>
         1 <= x <= (dr == 0 ? cols : rows); @/
}

/@
requires k >= 1 && k > rows && k > cols;
terminates \true;
assigns \nothing;
ensures NeverWon(rows, cols, k, t);
@/
void lemma_line_too_long(int rows, int cols, int k, int t)
{
    lemma_legal(t);
    lemma_line_spans(t);
    lemma_span_fits(rows, cols, k, t);
}

/@
requires 0 <= t < 2 * k - 1;
terminates \true;
assigns \nothing;
ensures NeverWon(rows, cols, k, t);
@/
void lemma_too_few_moves(int rows, int cols, int k, int t)
{
    lemma_line_spans(t);
    lemma_span_takes_turns(t, k);
}
*/
