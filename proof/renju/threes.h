/* Step 4 of the rule: the functions that ask about further moves. The four functions that call each
 * other in a ring share a measure, which falls by one at each call. */

/*@
// A decided result at this depth of the code is the ruling at every depth that the code has left.
predicate Settles(integer kind, xo_picture p, xo_cell cell, integer depth) =
  \forall integer n; n > XO_FOUL_DEPTH - depth ==> kind == Ruling(p, cell.row, cell.col, n);

// Of the first d directions.
logic integer Threes(xo_picture p, xo_lanes lanes, integer n, integer d) =
  d <= 0 ? 0 : Threes(p, lanes, n, d - 1) + ThreeOf(p, lanes.in[d - 1], n);

predicate AllFit(xo_lanes lanes, xo_position position, integer count) =
  \forall integer d; 0 <= d < count ==> Fits(lanes.in[d], position);

predicate MayAsk(xo_position position, int64_t *budget, integer depth) =
  Usable(position) && \valid(budget) && *budget >= 0 && 0 <= depth <= XO_FOUL_DEPTH;
*/

/*@
requires MayAsk(position, budget, depth) && Free(position, cell);
terminates \true;
decreases 4 * (XO_FOUL_DEPTH - depth);
assigns position.stones[0 .. Cells(position) - 1], *budget;
ensures kept: Kept{Pre, Post}(position);
ensures budget: \result != XO_MOVE_UNDECIDED ==> *budget >= 0;
ensures ruling: \forall xo_picture p; \old(Agrees(position, p)) && \result != XO_MOVE_UNDECIDED ==>
  Settles(\result, p, cell, depth + 1);
ensures cost: \forall xo_picture p; \old(Agrees(position, p)) ==>
  Pays(\result, \old(*budget), *budget, 1 + Asked(p, cell.row, cell.col, XO_FOUL_DEPTH - depth));
*/
static xo_renju_kind ask(xo_position position, xo_cell cell, int64_t *budget, int depth);

#define STEP_ask ghost lemma_never_negative(XO_FOUL_DEPTH - depth);

/*@
requires MayAsk(position, budget, depth) && AllFit(lanes, position, XO_DIRECTIONS);
terminates \true;
decreases 4 * (XO_FOUL_DEPTH - depth) + 1;
assigns position.stones[0 .. Cells(position) - 1], *budget;
ensures kept: Kept{Pre, Post}(position);
ensures budget: \result.kind != XO_MOVE_UNDECIDED ==> *budget >= 0;
ensures kind: \result.kind \in {XO_MOVE_UNDECIDED, XO_MOVE_PLAIN, XO_MOVE_DOUBLE_THREE};
ensures threes: \forall xo_picture p, integer n;
  \old(Agrees(position, p)) && \result.kind != XO_MOVE_UNDECIDED && n >= XO_FOUL_DEPTH - depth ==>
  (\result.kind == XO_MOVE_DOUBLE_THREE <==> Threes(p, lanes, n, XO_DIRECTIONS) >= 2);
ensures cost: \forall xo_picture p; \old(Agrees(position, p)) ==>
  Pays(\result.kind, \old(*budget), *budget, ThreesCost(p, lanes, XO_FOUL_DEPTH - depth));
ensures parts: \forall xo_picture p; \old(Agrees(position, p)) && \result.kind == XO_MOVE_DOUBLE_THREE ==>
  Listed(\result, p, lanes, XO_DIRECTIONS);
*/
static xo_renju_move judge_threes(xo_position position, xo_lanes lanes, int64_t *budget, int depth);

#define LOOP_extensions \
  loop invariant range: 0 <= threes <= d <= XO_DIRECTIONS; \
  loop invariant kept: Kept{Pre, Here}(position); \
  loop invariant free: \forall integer k, e; 0 <= k < d && 0 <= e <= 1 && extends[k][e] != 0 ==> \
    lanes.in[k].with[e] != 0; \
  loop invariant extends: \forall xo_picture p, integer k, e; \
    Agrees{Pre}(position, p) && 0 <= k < d && 0 <= e <= 1 ==> \
    (extends[k][e] != 0 <==> Extends(p, lanes.in[k], e)); \
  loop invariant enough: \forall xo_picture p, integer n; Agrees{Pre}(position, p) ==> \
    Threes(p, lanes, n, d) <= threes; \
  loop invariant extensibles: \forall xo_picture p; Agrees{Pre}(position, p) ==> \
    Extensibles(p, lanes, d) == threes; \
  loop assigns d, threes, extends[0 .. XO_DIRECTIONS - 1][0 .. 1], \
    position.stones[0 .. Cells(position) - 1]; \
  loop variant XO_DIRECTIONS - d;

#define LOOP_real_threes \
  loop invariant range: 0 <= move.line_count <= d <= XO_DIRECTIONS && *budget >= 0; \
  loop invariant kind: move.kind == XO_MOVE_DOUBLE_THREE; \
  loop invariant kept: Kept{Pre, Here}(position); \
  loop invariant count: \forall xo_picture p, integer n; \
    Agrees{Pre}(position, p) && n >= XO_FOUL_DEPTH - depth ==> \
    Threes(p, lanes, n, d) == move.line_count; \
  loop invariant cost: \forall xo_picture p; Agrees{Pre}(position, p) ==> \
    0 <= \at(*budget, Pre) - *budget <= Costs(p, lanes, XO_FOUL_DEPTH - depth, d); \
  loop invariant parts: \forall xo_picture p; Agrees{Pre}(position, p) ==> Listed(move, p, lanes, d); \
  loop assigns d, move, *budget, position.stones[0 .. Cells(position) - 1]; \
  loop variant XO_DIRECTIONS - d;

#define STEP_direction ghost lemma_no_part(move, lanes, d);

#define LOOP_ends \
  loop invariant range: 0 <= end <= 2 && *budget >= 0; \
  loop invariant kept: Kept{Pre, Here}(position); \
  loop invariant none: \forall xo_picture p, integer n, e; \
    Agrees{Pre}(position, p) && n >= XO_FOUL_DEPTH - depth && 0 <= e < end ==> \
    !PlainEnd(p, lanes.in[d], e, n); \
  loop invariant cost: \forall xo_picture p; Agrees{Pre}(position, p) ==> \
    0 <= \at(*budget, Pre) - *budget <= CostsTo(p, lanes, XO_FOUL_DEPTH - depth, d, end); \
  loop assigns end, *budget, position.stones[0 .. Cells(position) - 1]; \
  loop variant 2 - end;

#define STEP_end ghost lemma_end_cost(lanes, XO_FOUL_DEPTH - depth, d, end);

#define STEP_paid assert paid: \forall xo_picture p; Agrees{Pre}(position, p) ==> \
  Pays(next, \at(*budget, Pre), *budget, CostsTo(p, lanes, XO_FOUL_DEPTH - depth, d, end + 1));

#define STEP_three assert three: \forall xo_picture p; Agrees{Pre}(position, p) ==> \
  PartOf(XO_MOVE_DOUBLE_THREE, p, lanes.in[d]) == 1 && \
  (PlainEnd(p, lanes.in[d], 0, XO_MAX_SIDE * XO_MAX_SIDE) <==> end == 0);

#define STEP_listed assert listed: \forall xo_picture p; Agrees{Pre}(position, p) ==> \
  Listed(move, p, lanes, d + 1);

#define STEP_asked assert asked: \forall xo_picture p, integer n; \
  Agrees{Pre}(position, p) && n >= XO_FOUL_DEPTH - depth ==> \
  (PlainEnd(p, lanes.in[d], end, n) <==> next == XO_MOVE_PLAIN);
