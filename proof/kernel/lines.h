/* Lines, said of lanes: the first line of a game is a long enough run through the last move. */

/*@
predicate IsLine(xo_rules rules, integer length, boolean shut) =
  (length == rules.k && !(rules.shuts != 0 && shut)) || (length > rules.k && rules.exact == 0);

// The other player holds both lo and hi.
predicate Shut(xo_cell *moves, integer n, integer p, integer d, integer lane,
               integer lo, integer hi) =
  Stone(moves, n, 1 - p, d, lane, lo) && Stone(moves, n, 1 - p, d, lane, hi);

// IsLine, said of the run between lo and hi.
predicate RunIsLine(xo_rules rules, xo_cell *moves, integer n, integer p, integer d, integer lane,
                    integer lo, integer hi) =
  IsLine(rules, hi - lo - 1, \true) ||
  (IsLine(rules, hi - lo - 1, \false) && !Shut(moves, n, p, d, lane, lo, hi));

// Line, said of a lane: its first stone is at lo + 1.
predicate LaneLine(xo_rules rules, xo_cell *moves, integer n, integer p, integer d, integer lane,
                   integer lo) =
  0 <= d < XO_DIRECTIONS && Filled(moves, n, p, d, lane, lo, lo + rules.k + 1) &&
  (rules.exact != 0 ==> !Stone(moves, n, p, d, lane, lo) &&
                        !Stone(moves, n, p, d, lane, lo + rules.k + 1)) &&
  (rules.shuts != 0 ==> !Shut(moves, n, p, d, lane, lo, lo + rules.k + 1));

predicate LineIn(xo_rules rules, xo_cell *moves, integer n, integer d) =
  \exists integer p, lane, lo; LaneLine(rules, moves, n, p, d, lane, lo);

lemma no_line_at_start: \forall xo_rules rules, xo_cell *moves, integer p, d, lane, lo;
  rules.k >= 1 ==>
  !Stone(moves, 0, p, d, lane, lo + 1) && !LaneLine(rules, moves, 0, p, d, lane, lo);

// Why a run of more than K is never shut: the cell after its first K stones is the player's own.
lemma one_owner: \forall xo_rules rules, xo_cell *moves, integer n, p, q, row, col;
  Legal(rules, moves, n) && Holds(moves, n, p, row, col) && Holds(moves, n, q, row, col) ==> p == q;

lemma long_run_is_line: \forall xo_rules rules, xo_cell *moves, integer n, p, d, lane, lo, hi;
  0 <= d < XO_DIRECTIONS && rules.k >= 1 && Legal(rules, moves, n) &&
  Run(moves, n, p, d, lane, lo, hi) && RunIsLine(rules, moves, n, p, d, lane, lo, hi) ==>
  LaneLine(rules, moves, n, p, d, lane, lo);

predicate OnlyOldLines(xo_rules rules, xo_cell *moves, integer n, integer d) =
  \forall integer p, lane, lo;
    LaneLine(rules, moves, n + 1, p, d, lane, lo) ==> LaneLine(rules, moves, n, p, d, lane, lo);

lemma short_run_is_no_line:
  \forall xo_rules rules, xo_cell *moves, integer n, p, d, lane, lo, x, hi;
  Joins(moves, n, p, d, lane, lo, x, hi) && !RunIsLine(rules, moves, n + 1, p, d, lane, lo, hi) ==>
  OnlyOldLines(rules, moves, n, d);

lemma old_line: \forall xo_rules rules, xo_cell *moves, integer n, d;
  OnlyOldLines(rules, moves, n, d) && LineIn(rules, moves, n + 1, d) ==> LineIn(rules, moves, n, d);
*/
