/* Lines, said of lanes: the first line of a game is a long enough run through the last move. */

/*@
predicate IsLine(xo_rules rules, integer length) =
  length == rules.k || (length > rules.k && rules.exact == 0);

// Line, said of a lane: its first stone is at lo + 1.
predicate LaneLine(xo_rules rules, xo_cell *moves, integer n, integer p, integer d, integer lane,
                   integer lo) =
  0 <= d < XO_DIRECTIONS && Filled(moves, n, p, d, lane, lo, lo + rules.k + 1) &&
  (rules.exact != 0 ==> !Stone(moves, n, p, d, lane, lo) &&
                        !Stone(moves, n, p, d, lane, lo + rules.k + 1));

predicate LineIn(xo_rules rules, xo_cell *moves, integer n, integer d) =
  \exists integer p, lane, lo; LaneLine(rules, moves, n, p, d, lane, lo);

lemma no_line_at_start: \forall xo_rules rules, xo_cell *moves, integer p, d, lane, lo;
  rules.k >= 1 ==>
  !Stone(moves, 0, p, d, lane, lo + 1) && !LaneLine(rules, moves, 0, p, d, lane, lo);

lemma long_run_is_line: \forall xo_rules rules, xo_cell *moves, integer n, p, d, lane, lo, hi;
  0 <= d < XO_DIRECTIONS && Run(moves, n, p, d, lane, lo, hi) && IsLine(rules, hi - lo - 1) ==>
  LaneLine(rules, moves, n, p, d, lane, lo);

predicate OnlyOldLines(xo_rules rules, xo_cell *moves, integer n, integer d) =
  \forall integer p, lane, lo;
    LaneLine(rules, moves, n + 1, p, d, lane, lo) ==> LaneLine(rules, moves, n, p, d, lane, lo);

lemma short_run_is_no_line:
  \forall xo_rules rules, xo_cell *moves, integer n, p, d, lane, lo, x, hi;
  Joins(moves, n, p, d, lane, lo, x, hi) && !IsLine(rules, hi - lo - 1) ==>
  OnlyOldLines(rules, moves, n, d);

lemma old_line: \forall xo_rules rules, xo_cell *moves, integer n, d;
  OnlyOldLines(rules, moves, n, d) && LineIn(rules, moves, n + 1, d) ==> LineIn(rules, moves, n, d);
*/
