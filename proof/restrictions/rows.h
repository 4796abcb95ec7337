/* A five through a cell of a picture is a five in the list of moves, and the other way round. */

/*@
predicate SameBlack(xo_picture p, xo_cell *moves, integer n) =
  \forall integer row, col; At(p, row, col) == 'X' <==> Holds(moves, n, 0, row, col);

// (row, col) is `first` steps from (r, c).
predicate Starts(integer row, integer col, integer r, integer c, integer dr, integer dc,
                 integer first) =
  Direction(dr, dc) && row == Go(r, dr, first) && col == Go(c, dc, first);

predicate Tied(xo_picture p, xo_cell *moves, integer n, integer row, integer col,
               integer r, integer c, integer dr, integer dc, integer first) =
  SameBlack(p, moves, n) && Starts(row, col, r, c, dr, dc, first) && -5 < first <= 0;

lemma seen_holds: \forall xo_picture p, xo_cell *moves, integer n, row, col, r, c, dr, dc, first, i;
  Tied(p, moves, n, row, col, r, c, dr, dc, first) ==>
  (Seen(p, r, c, dr, dc, i) == 'X' <==> HoldsAt(moves, n, 0, row, col, dr, dc, i - first));

lemma holds_seen: \forall xo_picture p, xo_cell *moves, integer n, row, col, r, c, dr, dc, first, i;
  Tied(p, moves, n, row, col, r, c, dr, dc, first) ==>
  (HoldsAt(moves, n, 0, row, col, dr, dc, i) <==> Seen(p, r, c, dr, dc, first + i) == 'X');

lemma stretch_row: \forall xo_picture p, xo_cell *moves, integer n, row, col, r, c, dr, dc, first;
  Tied(p, moves, n, row, col, r, c, dr, dc, first) ==>
  (Stretch(p, r, c, dr, dc, first, 5) <==> Row(moves, n, row, col, dr, dc));

// Each of the next two predicates names a witness, in one term that tells the prover to use it.
predicate FiveAt(xo_picture p, xo_cell *moves, integer n, integer r, integer c,
                 integer dr, integer dc, integer first) =
  SameBlack(p, moves, n) && Direction(dr, dc) && Stretch(p, r, c, dr, dc, first, 5) &&
  Seen(p, r, c, dr, dc, first - 1) != 'X' && Seen(p, r, c, dr, dc, first + 5) != 'X';

predicate NewAt(xo_picture p, xo_cell *moves, integer t, integer row, integer col,
                integer dr, integer dc, integer i) =
  SameBlack(p, moves, t + 1) && Row(moves, t + 1, row, col, dr, dc) && 0 <= i < 5 &&
  !HoldsAt(moves, t, 0, row, col, dr, dc, i);

lemma five_at: \forall xo_picture p, xo_cell *moves, integer n, r, c, dr, dc, first;
  FiveAt(p, moves, n, r, c, dr, dc, first) ==>
  Tied(p, moves, n, Go(r, dr, first), Go(c, dc, first), r, c, dr, dc, first) &&
  ExactRow(moves, n, Go(r, dr, first), Go(c, dc, first), dr, dc);

// A row that is new has the last move in it.
lemma new_stone: \forall xo_picture p, xo_cell *moves, integer t, row, col, dr, dc, i;
  NewAt(p, moves, t, row, col, dr, dc, i) ==> HoldsAt(moves, t + 1, 0, row, col, dr, dc, i) &&
  Tied(p, moves, t + 1, row, col, moves[t].row, moves[t].col, dr, dc, -i);

lemma new_stretch: \forall xo_picture p, xo_cell *moves, integer t, row, col, dr, dc, i;
  NewAt(p, moves, t, row, col, dr, dc, i) ==>
  Stretch(p, moves[t].row, moves[t].col, dr, dc, -i, 5) &&
  (ExactRow(moves, t + 1, row, col, dr, dc) ==>
   FiveAt(p, moves, t + 1, moves[t].row, moves[t].col, dr, dc, -i));

logic xo_picture After(xo_picture p, xo_cell *moves, integer t) = With(p, moves[t].row, moves[t].col);

predicate SameFives(xo_picture p, xo_cell *moves, integer t) =
  (HasRow(moves, t + 1) ==> FiveOrMore(After(p, moves, t), moves[t].row, moves[t].col)) &&
  (HasFive(moves, t + 1) <==> Five(After(p, moves, t), moves[t].row, moves[t].col));
*/

/*@ ghost
/@
requires SameBlack(After(p, moves, t), moves, t + 1) && !HasRow(moves, t);
requires r == moves[t].row && c == moves[t].col;
terminates \true;
assigns \nothing;
ensures SameFives(p, moves, t);
@/
void lemma_fives(xo_picture p, const xo_cell *moves, int t, int r, int c)
{
    /@ assert at: \forall integer dr, dc, first; \let q = After(p, moves, t);
         Direction(dr, dc) && Stretch(q, r, c, dr, dc, first, 5) &&
         Seen(q, r, c, dr, dc, first - 1) != 'X' && Seen(q, r, c, dr, dc, first + 5) != 'X' ==>
         FiveAt(q, moves, t + 1, r, c, dr, dc, first); @/
    /@ assert in_moves: Five(After(p, moves, t), r, c) ==> HasFive(moves, t + 1); @/
    /@ assert fresh: \forall integer row, col, dr, dc;
         Row(moves, t + 1, row, col, dr, dc) ==> !Row(moves, t, row, col, dr, dc); @/
    /@ assert new: \forall integer row, col, dr, dc, i;
         Row(moves, t + 1, row, col, dr, dc) && 0 <= i < 5 &&
         !HoldsAt(moves, t, 0, row, col, dr, dc, i) ==>
         NewAt(After(p, moves, t), moves, t, row, col, dr, dc, i); @/
    /@ assert witness: \forall integer row, col, dr, dc; Row(moves, t + 1, row, col, dr, dc) ==>
         \exists integer i; NewAt(After(p, moves, t), moves, t, row, col, dr, dc, i); @/
    /@ assert stretch: HasRow(moves, t + 1) ==> FiveOrMore(After(p, moves, t), r, c); @/
    /@ assert in_picture: HasFive(moves, t + 1) ==> Five(After(p, moves, t), r, c); @/
}
*/
