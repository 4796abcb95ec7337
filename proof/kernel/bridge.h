/* The lines of lanes are exactly the lines of the specification. */

/*@
logic integer RowStep(integer d) = d == 0 ? 0 : 1;
logic integer ColStep(integer d) = d == 0 ? 1 : d == 1 ? 0 : d == 2 ? 1 : -1;

// (row, col, dr, dc) and (d, lane, lo) name the same start and direction.
predicate Aligned(integer row, integer col, integer dr, integer dc,
                  integer d, integer lane, integer lo) =
  0 <= d < XO_DIRECTIONS && dr == RowStep(d) && dc == ColStep(d) &&
  row == Row(d, lane, lo + 1) && col == Col(d, lane, lo + 1);

lemma holds_stone: \forall xo_cell *moves, integer n, p, row, col, dr, dc, d, lane, lo, i;
  Aligned(row, col, dr, dc, d, lane, lo) ==>
  (HoldsAt(moves, n, p, row, col, dr, dc, i) <==> Stone(moves, n, p, d, lane, lo + 1 + i));

lemma stone_holds: \forall xo_cell *moves, integer n, p, row, col, dr, dc, d, lane, lo, x;
  Aligned(row, col, dr, dc, d, lane, lo) ==>
  (Stone(moves, n, p, d, lane, x) <==> HoldsAt(moves, n, p, row, col, dr, dc, x - lo - 1));

lemma line_to_lane:
  \forall xo_rules rules, xo_cell *moves, integer n, p, row, col, dr, dc, d, lane, lo;
  Aligned(row, col, dr, dc, d, lane, lo) && Line(rules, moves, n, p, row, col, dr, dc) ==>
  LaneLine(rules, moves, n, p, d, lane, lo);

lemma lane_to_line:
  \forall xo_rules rules, xo_cell *moves, integer n, p, row, col, dr, dc, d, lane, lo;
  Aligned(row, col, dr, dc, d, lane, lo) && LaneLine(rules, moves, n, p, d, lane, lo) ==>
  Line(rules, moves, n, p, row, col, dr, dc);

// The next two lemmas name a witness in one conclusion, for the prover to use in the other.
lemma lane_line_is_line: \forall xo_rules rules, xo_cell *moves, integer n, p, d, lane, lo;
  LaneLine(rules, moves, n, p, d, lane, lo) ==>
  Aligned(Row(d, lane, lo + 1), Col(d, lane, lo + 1), RowStep(d), ColStep(d), d, lane, lo) &&
  HasLine(rules, moves, n);

lemma line_is_lane_line: \forall xo_rules rules, xo_cell *moves, integer n, p, row, col, dr, dc;
  Direction(dr, dc) && Line(rules, moves, n, p, row, col, dr, dc) ==>
  \let d = dr == 0 ? 0 : dc == 0 ? 1 : dc == 1 ? 2 : 3;
  Aligned(row, col, dr, dc, d, Lane(d, row, col), Place(d, row, col) - 1) &&
  LaneLine(rules, moves, n, p, d, Lane(d, row, col), Place(d, row, col) - 1);

lemma any_direction: \forall xo_rules rules, xo_cell *moves, integer n, d;
  LineIn(rules, moves, n, d) ==> HasLine(rules, moves, n);

lemma four_directions: \forall xo_rules rules, xo_cell *moves, integer n;
  HasLine(rules, moves, n) ==> LineIn(rules, moves, n, 0) || LineIn(rules, moves, n, 1) ||
                               LineIn(rules, moves, n, 2) || LineIn(rules, moves, n, 3);
*/
