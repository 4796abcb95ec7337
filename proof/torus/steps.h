/* The annotations that pseudolosovia_rules.c names. */

/*@
requires 0 <= aim < cells <= XO_MAX_CELLS && player.a < cells;
terminates \true;
assigns \nothing;
ensures next: \result == NextAim(player, cells, aim) && 0 <= \result < cells;
*/
static int next_aim(xo_strategy player, int aim, int cells);

#define STEP_starter ghost int starter = is_x_to_move ? 0 : 1;

#define LOOP_moves \
  loop invariant range: 0 <= move <= moves && played.free_cells + played.crosses <= torus.all && \
    AreAims(played.aims, torus.cells); \
  loop invariant turn: is_x_to_move != 0 <==> Mover(starter, move + 1) == 0; \
  loop invariant x: played.aims.x == Aim(match, torus.cells, starter, 0, aims.x, move); \
  loop invariant o: played.aims.o == Aim(match, torus.cells, starter, 1, aims.o, move); \
  loop invariant vacant: played.free_cells == Free(match, torus.cells, starter, aims.x, aims.o, move); \
  loop invariant board: played.crosses == Crosses(match, torus.cells, starter, aims.x, aims.o, move); \
  loop assigns move, is_x_to_move, played; \
  loop variant moves - move;

#define STEP_one_result ghost lemma_one_result(torus.rows, torus.cols);

#define STEP_unmoved assert unmoved: Shifts(torus.rows, torus.cols, board, 0, 0, board);

/*@
// No shift that comes before (down, right), column by column, gives less.
predicate LeastSoFar(xo_torus t, integer board, integer least, integer down, integer right) =
  \forall integer d, r, to; Shifts(t.rows, t.cols, board, d, r, to) &&
    (r < right || (r == right && d < down)) ==> least <= to;
*/

#define LOOP_right \
  loop invariant 0 <= right <= torus.cols && least <= board; \
  loop invariant met: Equivalent(torus.rows, torus.cols, board, least); \
  loop invariant least: LeastSoFar(torus, board, least, 0, right); \
  loop assigns right, least; \
  loop variant torus.cols - right;

#define LOOP_down \
  loop invariant 0 <= down <= torus.rows && least <= board; \
  loop invariant met: Equivalent(torus.rows, torus.cols, board, least); \
  loop invariant least: LeastSoFar(torus, board, least, down, right); \
  loop assigns down, least; \
  loop variant torus.rows - down;

#define LOOP_between \
  loop invariant ahead: \forall integer d, r; Shifts(torus.rows, torus.cols, from, d, r, to) ==> \
    d > shift.down || (d == shift.down && r >= shift.right); \
  loop invariant within: 0 <= shift.down < torus.rows && 0 <= shift.right < torus.cols; \
  loop assigns shift; \
  loop variant XO_MAX_CELLS * (torus.rows - shift.down) - shift.right;
