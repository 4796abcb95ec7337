/* Counting the stones in a rectangle, which stops short of `bottom` and of `right`. */

/*@
logic boolean InArea(xo_cell *moves, integer t,
                     integer top, integer left, integer bottom, integer right) =
  top <= moves[t].row < bottom && left <= moves[t].col < right;

logic integer Stones(xo_cell *moves, integer n,
                     integer top, integer left, integer bottom, integer right) =
  n <= 0 ? 0 : Stones(moves, n - 1, top, left, bottom, right) +
    (InArea(moves, n - 1, top, left, bottom, right) ? 1 : 0);

predicate Enters(xo_cell *moves, integer n, integer p, integer top, integer left) =
  \exists integer t; 0 <= t < n && t % 2 == p && InArea(moves, t, top, left, top + 2, left + 2);
*/

/*@ ghost
// A block holds at most one stone of each player.
/@
requires n >= 0;
terminates \true;
assigns \nothing;
ensures \forall xo_cell *moves; Apart(moves, n) ==>
  Stones(moves, n, top, left, top + 2, left + 2) <= 2;
@/
void lemma_block(int n, int top, int left)
{
    /@ loop invariant 0 <= t <= n;
       loop invariant each: \forall xo_cell *moves; Apart(moves, n) ==>
         \let stones = Stones(moves, t, top, left, top + 2, left + 2);
         stones <= 2 &&
         (stones >= 1 ==> Enters(moves, t, 0, top, left) || Enters(moves, t, 1, top, left)) &&
         (stones >= 2 ==> Enters(moves, t, 0, top, left) && Enters(moves, t, 1, top, left));
       loop assigns t;
       loop variant n - t; @/
    for (int t = 0; t < n; t++) {
        /@ assert touch: \forall xo_cell *moves, integer s;
             InArea(moves, s, top, left, top + 2, left + 2) &&
             InArea(moves, t, top, left, top + 2, left + 2) ==>
             Touch(moves[s].row, moves[s].col, moves[t].row, moves[t].col); @/
        /@ assert first: \forall xo_cell *moves;
             Apart(moves, n) && InArea(moves, t, top, left, top + 2, left + 2) ==>
             !Enters(moves, t, t % 2, top, left); @/
        /@ assert enters: \forall xo_cell *moves; InArea(moves, t, top, left, top + 2, left + 2) ==>
             Enters(moves, t + 1, t % 2, top, left); @/
        /@ assert stays: \forall xo_cell *moves, integer p;
             Enters(moves, t, p, top, left) ==> Enters(moves, t + 1, p, top, left); @/
        /@ assert turn: t % 2 == 0 || t % 2 == 1; @/
    }
}
*/
