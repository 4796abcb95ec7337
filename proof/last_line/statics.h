/* The contracts of grid.c's static functions, and its annotations. */

/*@
predicate Readable(xo_rules rules, xo_square *grid, integer player) =
  Supported(rules) && \valid_read(grid + (0 .. Squares(rules) - 1)) && 0 <= player < XO_PLAYERS;

predicate HasStone(xo_rules rules, xo_square *grid, integer player, integer row, integer col) =
  OnBoard(rules, row, col) && Entry(grid, Index(rules, row, col), player, 0) != 0;

predicate HasStoneAt(xo_rules rules, xo_square *grid, integer player, xo_cell cell, xo_cell step,
                     integer i) =
  HasStone(rules, grid, player, Shift(cell.row, step.row, i), Shift(cell.col, step.col, i));
*/

/*@
requires Readable(rules, grid, player);
terminates \true;
assigns \nothing;
ensures stone: \result != 0 <==> HasStone(rules, grid, player, cell.row, cell.col);
*/
static bool has_stone(xo_rules rules, const xo_square *grid, xo_cell cell, int player);

/*@
requires Within(XO_MAX_SIDE, XO_MAX_SIDE, cell.row, cell.col) && Direction(step.row, step.col);
requires -XO_MAX_SIDE <= count <= XO_MAX_SIDE;
terminates \true;
assigns \nothing;
ensures \result.row == Shift(cell.row, step.row, count) && \result.col == Shift(cell.col, step.col, count);
*/
static xo_cell beside(xo_cell cell, xo_cell step, int count);

/*@
requires Readable(rules, grid, player) && OnBoard(rules, cell.row, cell.col);
requires Direction(step.row, step.col) && (way == 1 || way == -1);
terminates \true;
assigns \nothing;
ensures range: way == 1 ? 0 <= \result < XO_MAX_SIDE : -XO_MAX_SIDE < \result <= 0;
ensures run: \forall integer i; 0 < i <= \result || \result <= i < 0 ==>
  HasStoneAt(rules, grid, player, cell, step, i);
ensures end: !HasStoneAt(rules, grid, player, cell, step, \result + way);
*/
static int run_end(xo_rules rules, const xo_square *grid, xo_cell cell, xo_cell step, int way,
                   int player);

#define LOOP_run_end \
  loop invariant range: way == 1 ? 0 <= end < XO_MAX_SIDE : -XO_MAX_SIDE < end <= 0; \
  loop invariant run: \forall integer i; 0 < i <= end || end <= i < 0 ==> \
    HasStoneAt(rules, grid, player, cell, step, i); \
  loop assigns end; \
  loop variant XO_MAX_SIDE - \abs(end);

/*@ ghost
/@
requires Legal(rules, moves, n) && Shows(rules, moves, n, grid);
requires n >= 1 && player == (n - 1) % 2 && cell.row == moves[n - 1].row && cell.col == moves[n - 1].col;
terminates \true;
assigns \nothing;
ensures same: \forall integer p, i; 0 <= p < XO_PLAYERS ==>
  (HoldsAt(moves, n, p, cell.row, cell.col, step.row, step.col, i) <==> HasStoneAt(rules, grid, p, cell, step, i));
ensures own: HoldsAt(moves, n, player, cell.row, cell.col, step.row, step.col, 0);
@/
void lemma_stones(xo_rules rules, const xo_square *grid, const xo_cell *moves, int n, int player,
                  xo_cell cell, xo_cell step)
{
    /@ assert \forall integer p, row, col; 0 <= p < XO_PLAYERS ==>
         (Holds(moves, n, p, row, col) <==> HasStone(rules, grid, p, row, col)); @/
}
*/

/*@
requires Supported(rules) && \valid_read(grid + (0 .. Squares(rules) - 1));
requires played >= 1 && \valid_read(moves + (played - 1)) && Direction(step.row, step.col);
requires Legal(rules, moves, played) && Shows(rules, moves, played, grid);
terminates \true;
assigns \nothing;
ensures line: \result.length != 0 ==> MadeLine(rules, moves, played, (played - 1) % 2, \result);
ensures none: \result.length == 0 ==> !LastMakes(rules, moves, played, step.row, step.col);
*/
static xo_line line_along(xo_rules rules, const xo_square *grid, const xo_cell *moves, int played,
                          xo_cell step);

#define STEP_run ghost lemma_stones(rules, grid, moves, played, player, cell, step); \
  lemma_any_line_counts(rules, moves, played, player, cell, step.row, step.col, first, last); \
  lemma_run_is_line(rules, moves, played, player, cell, step.row, step.col, first, last, run);

#define STEP_counts \
  assert counts: counts != 0 <==> Counts(rules, moves, played, player, cell, step.row, step.col, first, last);

#define LOOP_last_line \
  loop invariant 0 <= direction <= XO_DIRECTIONS; \
  loop invariant across: direction > 0 ==> !LastMakes(rules, moves, played, 0, 1); \
  loop invariant down: direction > 1 ==> !LastMakes(rules, moves, played, 1, 0); \
  loop invariant right: direction > 2 ==> !LastMakes(rules, moves, played, 1, 1); \
  loop invariant left: direction > 3 ==> !LastMakes(rules, moves, played, 1, -1); \
  loop assigns direction; \
  loop variant XO_DIRECTIONS - direction;

#define STEP_no_line ghost lemma_new_line(rules, moves, played, (played - 1) % 2, moves[played - 1]);
