/* What a lane says of a picture, and the functions that look at one lane. */
#include "renju_lane.h"

/*@
logic integer RunWith(xo_picture p, integer r, integer c, integer dr, integer dc) =
  At(p, r, c) == XO_NO_STONE ? Run(With(p, r, c), r, c, dr, dc) : 0;

predicate TracesEnd(xo_cell end, integer with, xo_picture p, xo_cell cell, xo_cell step,
                    integer way) =
  end.row == EndRow(p, cell.row, cell.col, step.row, step.col, way) &&
  end.col == EndCol(p, cell.row, cell.col, step.row, step.col, way) &&
  with == RunWith(p, end.row, end.col, step.row, step.col);

predicate Traces(xo_lane lane, xo_picture p, xo_cell cell) =
  lane.length == Run(p, cell.row, cell.col, lane.step.row, lane.step.col) &&
  TracesEnd(lane.ends[0], lane.with[0], p, cell, lane.step, -1) &&
  TracesEnd(lane.ends[1], lane.with[1], p, cell, lane.step, 1);

predicate Small(xo_lane lane) =
  Direction(lane.step.row, lane.step.col) && 1 <= lane.length <= 2 * XO_MAX_SIDE &&
  Near(lane.ends[0], 2 * XO_MAX_SIDE) && 0 <= lane.with[0] <= 3 * XO_MAX_SIDE &&
  Near(lane.ends[1], 2 * XO_MAX_SIDE) && 0 <= lane.with[1] <= 3 * XO_MAX_SIDE;

predicate Free(xo_position position, xo_cell cell) =
  StoneAt(position, cell.row, cell.col) == XO_NO_STONE;

predicate Fits(xo_lane lane, xo_position position) = Small(lane) &&
  (lane.with[0] != 0 ==> Free(position, lane.ends[0])) &&
  (lane.with[1] != 0 ==> Free(position, lane.ends[1]));

predicate Straight(xo_lane lane) = lane.length == 4 && lane.with[0] == 5 && lane.with[1] == 5;

logic integer FoursOf(xo_lane lane) =
  lane.length == 4 && lane.with[0] == 5 && lane.with[1] == 5 ? 1 :
    (lane.with[0] == 5 ? 1 : 0) + (lane.with[1] == 5 ? 1 : 0);

logic boolean Extends(xo_picture p, xo_lane lane, integer end) =
  \let row = lane.ends[end].row; \let col = lane.ends[end].col;
  lane.with[end] == 4 && StraightFour(With(p, row, col), row, col, lane.step.row, lane.step.col);

logic boolean PlainEnd(xo_picture p, xo_lane lane, integer end, integer n) =
  Extends(p, lane, end) && Ruling(p, lane.ends[end].row, lane.ends[end].col, n) == XO_MOVE_PLAIN;

logic integer ThreeOf(xo_picture p, xo_lane lane, integer n) =
  PlainEnd(p, lane, 0, n) || PlainEnd(p, lane, 1, n) ? 1 : 0;

logic integer GainOf(xo_lane lane, integer end) =
  lane.with[end] > lane.length + 1 ? lane.with[end] - lane.length : 0;

predicate IsLanePlus(xo_line line, xo_lane lane, integer back, integer forward) =
  line.from.row == Go(lane.ends[0].row, lane.step.row, 1 - back) &&
  line.from.col == Go(lane.ends[0].col, lane.step.col, 1 - back) &&
  line.to.row == Go(lane.ends[1].row, lane.step.row, forward - 1) &&
  line.to.col == Go(lane.ends[1].col, lane.step.col, forward - 1) &&
  line.length == back + lane.length + forward;

predicate LaneLine(xo_line line, xo_lane lane, integer first, integer second) =
  IsLanePlus(line, lane, first != 0 ? GainOf(lane, 0) : 0, second != 0 ? GainOf(lane, 1) : 0);
*/

/*@
requires Usable(position) && Direction(step.row, step.col) && (way == 1 || way == -1);
requires 1 <= length <= 2 * XO_MAX_SIDE;
requires behind: Stops(position, end, step, way == 1 ? -length - 1 : length + 1);
terminates \true;
assigns \nothing;
ensures range: 0 <= \result <= 3 * XO_MAX_SIDE && (\result != 0 ==> Free(position, end));
ensures run: \forall xo_picture p; Agrees(position, p) ==>
  \result == RunWith(p, end.row, end.col, step.row, step.col);
*/
static inline int run_with(xo_position position, xo_cell end, xo_cell step, int way, int length);

#define STEP_run_with ghost \
  lemma_end(position, end, step, way, way == 1 ? beyond + 1 : -beyond - 1); \
  lemma_end(position, end, step, -way, way == 1 ? -length - 1 : length + 1);

/*@
requires Usable(position) && StoneAt(position, cell.row, cell.col) == 'X';
requires Direction(step.row, step.col);
terminates \true;
assigns \nothing;
ensures step: \result.step.row == step.row && \result.step.col == step.col;
ensures fits: Fits(\result, position);
ensures traces: \forall xo_picture p; Agrees(position, p) ==> Traces(\result, p, cell);
ensures tells: \forall xo_picture p; Agrees(position, p) ==>
  Tells(\result.length, p, cell.row, cell.col, step.row, step.col);
*/
static inline xo_lane lane_through(xo_position position, xo_cell cell, xo_cell step);

#define STEP_lane_through ghost \
  lemma_end(position, cell, step, -1, -before - 1); \
  lemma_end(position, cell, step, 1, after + 1); \
  lemma_back(position, cell, step, back, -before - 1, after + 1); \
  lemma_back(position, cell, step, forward, after + 1, -before - 1); \
  lemma_tells(position, cell, step, -before - 1, after + 1);

/*@
terminates \true;
assigns \nothing;
ensures straight: \result != 0 <==> Straight(lane);
*/
static bool is_straight_four(xo_lane lane);

/*@
terminates \true;
assigns \nothing;
ensures fours: \result == FoursOf(lane) && 0 <= \result <= 2;
*/
static int count_fours(xo_lane lane);

/*@
requires Usable(position) && Fits(lane, position) && 0 <= end <= 1;
terminates \true;
assigns position.stones[0 .. Cells(position) - 1];
ensures kept: Kept{Pre, Post}(position);
ensures free: \result != 0 ==> lane.with[end] != 0;
ensures extends: \forall xo_picture p; \old(Agrees(position, p)) ==>
  (\result != 0 <==> Extends(p, lane, end));
*/
static inline bool is_extension(xo_position position, xo_lane lane, int end);

#define STEP_extended assert placed: \forall xo_picture p; Agrees{Pre}(position, p) ==> \
  Agrees(position, With(p, lane.ends[end].row, lane.ends[end].col));

/*@
requires Small(lane);
terminates \true;
assigns \nothing;
ensures line: LaneLine(\result, lane, first_counts, second_counts);
*/
static xo_line line_of(xo_lane lane, bool first_counts, bool second_counts);
