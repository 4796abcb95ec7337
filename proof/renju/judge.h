/* The contracts of the functions that take the rule's steps in turn. */

/*@
requires \forall integer d; 0 <= d < XO_DIRECTIONS ==> Small(lanes.in[d]);
requires kind == XO_MOVE_OVERLINE || kind == XO_MOVE_DOUBLE_FOUR;
terminates \true;
assigns \nothing;
ensures \result.kind == kind;
ensures parts: \forall xo_picture p; Listed(\result, p, lanes, XO_DIRECTIONS);
*/
static xo_renju_move foul_with_lines(xo_renju_kind kind, xo_lanes lanes);

#define LOOP_foul_lines \
  loop invariant 0 <= move.line_count <= d <= XO_DIRECTIONS && move.kind == kind; \
  loop invariant parts: \forall xo_picture p; Listed(move, p, lanes, d); \
  loop assigns d, move; \
  loop variant XO_DIRECTIONS - d;

/*@
requires MayAsk(position, budget, depth) && StoneAt(position, cell.row, cell.col) == 'X';
terminates \true;
decreases 4 * (XO_FOUL_DEPTH - depth) + 2;
assigns position.stones[0 .. Cells(position) - 1], *budget;
ensures kept: Kept{Pre, Post}(position);
ensures budget: \result.kind != XO_MOVE_UNDECIDED ==> *budget >= 0;
ensures kind: XO_MOVE_UNDECIDED <= \result.kind <= XO_MOVE_DOUBLE_THREE;
ensures lines: \forall xo_picture p; \old(Agrees(position, p)) ==> Lines(\result.kind, p, cell);
ensures ruling: \forall xo_picture p, integer n;
  \old(Agrees(position, p)) && \result.kind != XO_MOVE_UNDECIDED && n >= XO_FOUL_DEPTH - depth ==>
  \result.kind == Placed(p, cell.row, cell.col, n);
ensures cost: \forall xo_picture p; \old(Agrees(position, p)) ==>
  Pays(\result.kind, \old(*budget), *budget, AskedAfter(p, cell.row, cell.col, XO_FOUL_DEPTH - depth));
ensures parts: \forall xo_picture p; \old(Agrees(position, p)) && IsFoul(\result.kind) ==>
  ListsParts(\result, p, cell.row, cell.col);
*/
static xo_renju_move judge_placed(xo_position position, xo_cell cell, int64_t *budget, int depth);

#define LOOP_lanes \
  loop invariant range: 0 <= d <= XO_DIRECTIONS && 0 <= fours <= 2 * d; \
  loop invariant steps: InOrder(lanes, d); \
  loop invariant fit: AllFit(lanes, position, d); \
  loop invariant answers: \forall integer k; 0 <= k < d ==> Serves(lanes.in[k], position, cell); \
  loop invariant traces: AllTraced(lanes, position, cell, d); \
  loop invariant no_five: \forall integer k; 0 <= k < d ==> lanes.in[k].length != 5; \
  loop invariant overline: overline != 0 <==> AnyLong(lanes, d); \
  loop invariant fours: fours == AllFours(lanes, d); \
  loop assigns d, lanes, fours, overline; \
  loop variant XO_DIRECTIONS - d;

#define STEP_lane ghost lemma_lane(lane, cell); lemma_five(position, lane, cell); \
  lemma_five_cost(position, lane, cell, XO_FOUL_DEPTH - depth);
#define STEP_lanes ghost lemma_lanes(position, lanes, cell); \
  lemma_cost(position, lanes, cell, XO_FOUL_DEPTH - depth); lemma_parts(position, lanes, cell);

/*@
requires MayAsk(position, budget, depth) && Free(position, cell);
terminates \true;
decreases 4 * (XO_FOUL_DEPTH - depth) + 3;
assigns position.stones[0 .. Cells(position) - 1], *budget;
ensures kept: Kept{Pre, Post}(position);
ensures budget: \result.kind != XO_MOVE_UNDECIDED ==> *budget >= 0;
ensures kind: XO_MOVE_UNDECIDED <= \result.kind <= XO_MOVE_DOUBLE_THREE;
ensures lines: \forall xo_picture p; \old(Agrees(position, p)) ==>
  Lines(\result.kind, With(p, cell.row, cell.col), cell);
ensures ruling: \forall xo_picture p;
  \old(Agrees(position, p)) && \result.kind != XO_MOVE_UNDECIDED ==>
  Settles(\result.kind, p, cell, depth);
ensures cost: \forall xo_picture p; \old(Agrees(position, p)) ==>
  Pays(\result.kind, \old(*budget), *budget, Asked(p, cell.row, cell.col, XO_FOUL_DEPTH - depth + 1));
ensures parts: \forall xo_picture p; \old(Agrees(position, p)) && IsFoul(\result.kind) ==>
  ListsParts(\result, With(p, cell.row, cell.col), cell.row, cell.col);
*/
static xo_renju_move judge(xo_position position, xo_cell cell, int64_t *budget, int depth);

#define STEP_placed ghost lemma_ruling(cell); lemma_asked(XO_FOUL_DEPTH - depth); \
  /@ assert placed: \forall xo_picture p; Agrees{Pre}(position, p) ==> \
       Agrees(position, With(p, cell.row, cell.col)); @/
