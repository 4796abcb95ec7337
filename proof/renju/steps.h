/* The rule's five steps, from the four lanes through the new stone. */

/*@
logic integer ThreeIn(xo_picture p, integer r, integer c, integer dr, integer dc, integer n) =
  Three(p, r, c, dr, dc, Ruling(p, EndRow(p, r, c, dr, dc, -1), EndCol(p, r, c, dr, dc, -1), n),
                         Ruling(p, EndRow(p, r, c, dr, dc, 1), EndCol(p, r, c, dr, dc, 1), n));

// The ruling once the stone is down, with further moves judged to depth n.
logic integer Placed(xo_picture p, integer r, integer c, integer n) =
  Run(p, r, c, 0, 1) == 5 || Run(p, r, c, 1, 0) == 5 ||
  Run(p, r, c, 1, 1) == 5 || Run(p, r, c, 1, -1) == 5 ? XO_MOVE_FIVE :
  Run(p, r, c, 0, 1) >= 6 || Run(p, r, c, 1, 0) >= 6 ||
  Run(p, r, c, 1, 1) >= 6 || Run(p, r, c, 1, -1) >= 6 ? XO_MOVE_OVERLINE :
  Fours(p, r, c, 0, 1) + Fours(p, r, c, 1, 0) +
  Fours(p, r, c, 1, 1) + Fours(p, r, c, 1, -1) >= 2 ? XO_MOVE_DOUBLE_FOUR :
  ThreeIn(p, r, c, 0, 1, n) + ThreeIn(p, r, c, 1, 0, n) +
  ThreeIn(p, r, c, 1, 1, n) + ThreeIn(p, r, c, 1, -1, n) >= 2 ? XO_MOVE_DOUBLE_THREE :
  XO_MOVE_PLAIN;

// The lane, which goes by (dr, dc), gives all that the rule asks about that direction.
predicate Answers(xo_lane lane, xo_picture p, integer r, integer c, integer dr, integer dc) =
  Tells(lane.length, p, r, c, dr, dc) && lane.length == Run(p, r, c, dr, dc) &&
  FoursOf(lane) == Fours(p, r, c, dr, dc) &&
  \forall integer n; ThreeOf(p, lane, n) == ThreeIn(p, r, c, dr, dc, n);

logic integer Down(integer d) = d == 0 ? 0 : 1;
logic integer Across(integer d) = d == 1 ? 0 : d == 3 ? -1 : 1;

predicate Serves(xo_lane lane, xo_position position, xo_cell cell) =
  \forall xo_picture p; Agrees(position, p) ==>
    Answers(lane, p, cell.row, cell.col, lane.step.row, lane.step.col);

// Of the first d directions.
predicate InOrder(xo_lanes lanes, integer d) = \forall integer k; 0 <= k < d ==>
  lanes.in[k].step.row == Down(k) && lanes.in[k].step.col == Across(k);

logic boolean AnyLong(xo_lanes lanes, integer d) =
  (d > 0 && lanes.in[0].length > 5) || (d > 1 && lanes.in[1].length > 5) ||
  (d > 2 && lanes.in[2].length > 5) || (d > 3 && lanes.in[3].length > 5);

logic integer AllFours(xo_lanes lanes, integer d) =
  (d > 0 ? FoursOf(lanes.in[0]) : 0) + (d > 1 ? FoursOf(lanes.in[1]) : 0) +
  (d > 2 ? FoursOf(lanes.in[2]) : 0) + (d > 3 ? FoursOf(lanes.in[3]) : 0);

predicate Lines(integer kind, xo_picture p, xo_cell cell) =
  (kind == XO_MOVE_FIVE <==> Five(p, cell.row, cell.col)) &&
  (FiveOrMore(p, cell.row, cell.col) ==> kind == XO_MOVE_FIVE || kind == XO_MOVE_OVERLINE);
*/

/*@ ghost
// One unfolding of the definition, apart from everything else, since each brings eight more.
/@
terminates \true;
assigns \nothing;
ensures \forall xo_picture p, integer n; n > 0 ==> Ruling(p, cell.row, cell.col, n) ==
  Placed(With(p, cell.row, cell.col), cell.row, cell.col, n - 1);
@/
void lemma_ruling(xo_cell cell)
{
}

// What the code makes of a lane is what the rule makes of its direction.
/@
terminates \true;
assigns \nothing;
ensures fours: \forall xo_picture p; Traces(lane, p, cell) ==>
  FoursOf(lane) == Fours(p, cell.row, cell.col, lane.step.row, lane.step.col);
ensures three: \forall xo_picture p, integer n; Traces(lane, p, cell) ==>
  ThreeOf(p, lane, n) == ThreeIn(p, cell.row, cell.col, lane.step.row, lane.step.col, n);
ensures extends: \forall xo_picture p; Traces(lane, p, cell) ==>
  Extends(p, lane, 0) == Extension(p, cell.row, cell.col, lane.step.row, lane.step.col, -1) &&
  Extends(p, lane, 1) == Extension(p, cell.row, cell.col, lane.step.row, lane.step.col, 1);
@/
void lemma_lane(xo_lane lane, xo_cell cell)
{
    /@ assert back: \forall xo_picture p; Traces(lane, p, cell) ==>
         Extends(p, lane, 0) ==
         Extension(p, cell.row, cell.col, lane.step.row, lane.step.col, -1); @/
    /@ assert forward: \forall xo_picture p; Traces(lane, p, cell) ==>
         Extends(p, lane, 1) ==
         Extension(p, cell.row, cell.col, lane.step.row, lane.step.col, 1); @/
}

// Step 1 needs one direction.
/@
requires Direction(lane.step.row, lane.step.col) && Serves(lane, position, cell);
terminates \true;
assigns \nothing;
ensures five: \forall xo_picture p; Agrees(position, p) && lane.length == 5 ==>
  Five(p, cell.row, cell.col);
ensures placed: \forall xo_picture p, integer n; Agrees(position, p) && lane.length == 5 ==>
  Placed(p, cell.row, cell.col, n) == XO_MOVE_FIVE;
@/
void lemma_five(xo_position position, xo_lane lane, xo_cell cell)
{
}

// A line lies in one of four directions.
/@
terminates \true;
assigns \nothing;
ensures five: \forall xo_picture p; Five(p, r, c) ==>
  FiveIn(p, r, c, 0, 1) || FiveIn(p, r, c, 1, 0) || FiveIn(p, r, c, 1, 1) || FiveIn(p, r, c, 1, -1);
ensures more: \forall xo_picture p; FiveOrMore(p, r, c) ==>
  FiveOrMoreIn(p, r, c, 0, 1) || FiveOrMoreIn(p, r, c, 1, 0) ||
  FiveOrMoreIn(p, r, c, 1, 1) || FiveOrMoreIn(p, r, c, 1, -1);
@/
void lemma_directions(int r, int c)
{
    /@ assert cases: \forall integer dr, dc; Direction(dr, dc) ==>
         (dr == 0 && dc == 1) || (dr == 1 && (dc == 0 || dc == 1 || dc == -1)); @/
}

// The other steps need all four.
/@
requires InOrder(lanes, XO_DIRECTIONS);
requires \forall integer k; 0 <= k < XO_DIRECTIONS ==>
  Serves(lanes.in[k], position, cell) && lanes.in[k].length != 5;
terminates \true;
assigns \nothing;
ensures no_five: \forall xo_picture p; Agrees(position, p) ==> !Five(p, cell.row, cell.col);
ensures overline: \forall xo_picture p; Agrees(position, p) && FiveOrMore(p, cell.row, cell.col) ==>
  AnyLong(lanes, XO_DIRECTIONS);
ensures placed: \forall xo_picture p, integer n; Agrees(position, p) ==>
  Placed(p, cell.row, cell.col, n) ==
    (AnyLong(lanes, XO_DIRECTIONS) ? XO_MOVE_OVERLINE :
     AllFours(lanes, XO_DIRECTIONS) >= 2 ? XO_MOVE_DOUBLE_FOUR :
     Threes(p, lanes, n, XO_DIRECTIONS) >= 2 ? XO_MOVE_DOUBLE_THREE : XO_MOVE_PLAIN);
@/
void lemma_lanes(xo_position position, xo_lanes lanes, xo_cell cell)
{
    /@ assert four: \forall xo_picture p; Agrees(position, p) ==>
         Answers(lanes.in[0], p, cell.row, cell.col, 0, 1) &&
         Answers(lanes.in[1], p, cell.row, cell.col, 1, 0) &&
         Answers(lanes.in[2], p, cell.row, cell.col, 1, 1) &&
         Answers(lanes.in[3], p, cell.row, cell.col, 1, -1); @/
    lemma_directions(cell.row, cell.col);
    /@ assert two: \forall xo_picture p, integer n; Threes(p, lanes, n, 2) ==
         ThreeOf(p, lanes.in[0], n) + ThreeOf(p, lanes.in[1], n); @/
    /@ assert threes: \forall xo_picture p, integer n; Threes(p, lanes, n, XO_DIRECTIONS) ==
         ThreeOf(p, lanes.in[0], n) + ThreeOf(p, lanes.in[1], n) +
         ThreeOf(p, lanes.in[2], n) + ThreeOf(p, lanes.in[3], n); @/
}
*/
