/* Each direction cuts the plane into parallel lanes. Naming a cell by its lane and its place x
 * along that lane makes every fact about runs one-dimensional, and free of multiplication.
 * Directions d are numbered as in place_stone; p is a player. */

/*@
logic integer Lane(integer d, integer row, integer col) =
  d == 0 ? row : d == 1 ? col : d == 2 ? col - row : col + row;
logic integer Place(integer d, integer row, integer col) = d == 0 ? col : row;

logic integer Row(integer d, integer lane, integer x) = d == 0 ? lane : x;
logic integer Col(integer d, integer lane, integer x) =
  d == 0 ? x : d == 1 ? lane : d == 2 ? lane + x : lane - x;

predicate Stone(xo_cell *moves, integer n, integer p, integer d, integer lane, integer x) =
  Holds(moves, n, p, Row(d, lane, x), Col(d, lane, x));

// The player holds every place strictly between lo and hi.
predicate Filled(xo_cell *moves, integer n, integer p, integer d, integer lane,
                 integer lo, integer hi) =
  \forall integer x; lo < x < hi ==> Stone(moves, n, p, d, lane, x);

// A whole run of hi - lo - 1 stones, which may be none.
predicate Run(xo_cell *moves, integer n, integer p, integer d, integer lane,
              integer lo, integer hi) =
  lo < hi && Filled(moves, n, p, d, lane, lo, hi) &&
  !Stone(moves, n, p, d, lane, lo) && !Stone(moves, n, p, d, lane, hi);

// Move n, counted from 0, is this player's and goes to this place.
predicate Next(xo_cell *moves, integer n, integer p, integer d, integer lane, integer x) =
  p == n % 2 && lane == Lane(d, moves[n].row, moves[n].col) &&
  x == Place(d, moves[n].row, moves[n].col);

// The next move adds one stone and takes none away.
predicate Grows(xo_cell *moves, integer n, integer d) =
  \forall integer p, lane, x; Stone(moves, n + 1, p, d, lane, x) <==>
    Stone(moves, n, p, d, lane, x) || Next(moves, n, p, d, lane, x);

lemma grows: \forall xo_cell *moves, integer n, d; n >= 0 ==> Grows(moves, n, d);
*/
