/* One lane at a time: what an entry of the grid says, and how a move changes what it must say. */

/*@
// An entry is nonzero where the player has a stone, and at either end of a run it is the length.
predicate Describes(xo_cell *moves, integer n, integer p, integer d, integer lane, integer x,
                    integer entry) =
  entry >= 0 && (entry != 0 <==> Stone(moves, n, p, d, lane, x)) &&
  (!Stone(moves, n, p, d, lane, x + 1) ==> Run(moves, n, p, d, lane, x - entry, x + 1)) &&
  (!Stone(moves, n, p, d, lane, x - 1) ==> Run(moves, n, p, d, lane, x - 1, x + entry));

// The next move fills the gap x between two runs, which reach to the gaps lo and hi.
predicate Joins(xo_cell *moves, integer n, integer p, integer d, integer lane,
                integer lo, integer x, integer hi) =
  Grows(moves, n, d) && Next(moves, n, p, d, lane, x) &&
  Run(moves, n, p, d, lane, lo, x) && Run(moves, n, p, d, lane, x, hi);

lemma joined: \forall xo_cell *moves, integer n, p, d, lane, lo, x, hi;
  Joins(moves, n, p, d, lane, lo, x, hi) ==> Run(moves, n + 1, p, d, lane, lo, hi);

// The length of a run is a right entry anywhere in it, so it does no harm in the middle.
predicate LengthFits(xo_cell *moves, integer n, integer p, integer d, integer lane,
                     integer lo, integer hi) =
  \forall integer y; lo < y < hi ==> Describes(moves, n, p, d, lane, y, hi - lo - 1);

lemma length_fits: \forall xo_cell *moves, integer n, p, d, lane, lo, hi;
  Run(moves, n, p, d, lane, lo, hi) ==> LengthFits(moves, n, p, d, lane, lo, hi);

lemma run_kept: \forall xo_cell *moves, integer n, p, d, lane, lo, hi;
  Grows(moves, n, d) && Run(moves, n, p, d, lane, lo, hi) &&
  !Next(moves, n, p, d, lane, lo) && !Next(moves, n, p, d, lane, hi) ==>
  Run(moves, n + 1, p, d, lane, lo, hi);

lemma same_start: \forall xo_cell *moves, integer n, p, d, lane, lo, a, b;
  Run(moves, n, p, d, lane, lo, a) && Run(moves, n, p, d, lane, lo, b) ==> a == b;

lemma same_end: \forall xo_cell *moves, integer n, p, d, lane, hi, a, b;
  Run(moves, n, p, d, lane, a, hi) && Run(moves, n, p, d, lane, b, hi) ==> a == b;

// Why three writes are enough: every other entry is still right after the move.
lemma describes_kept: \forall xo_cell *moves, integer n, p, d, lane, lo, x, hi, q, other, y, entry;
  Joins(moves, n, p, d, lane, lo, x, hi) && Describes(moves, n, q, d, other, y, entry) &&
  !(q == p && other == lane && (y == lo + 1 || y == x || y == hi - 1)) ==>
  Describes(moves, n + 1, q, d, other, y, entry);
*/
