/* The line for messages is found with no run-time error. */
#include "contracts/last_line.h"

/*@
predicate Readable(xo_rules rules, xo_square *grid, integer player) =
  Supported(rules) && \valid_read(grid + (0 .. Squares(rules) - 1)) && 0 <= player < XO_PLAYERS;

predicate Moves(xo_cell step) = Direction(step.row, step.col) || Direction(-step.row, -step.col);
*/

/*@
requires Readable(rules, grid, player);
terminates \true;
assigns \nothing;
ensures inside: \result != 0 ==> OnBoard(rules, cell.row, cell.col);
*/
static bool has_stone(xo_rules rules, const xo_square *grid, xo_cell cell, int player);

/*@
requires Within(XO_MAX_SIDE, XO_MAX_SIDE, cell.row, cell.col) && Moves(step);
terminates \true;
assigns \nothing;
ensures \result.row == cell.row + step.row && \result.col == cell.col + step.col;
*/
static xo_cell beside(xo_cell cell, xo_cell step);

/*@
requires Readable(rules, grid, player) && OnBoard(rules, cell.row, cell.col) && Moves(step);
terminates \true;
assigns \nothing;
ensures OnBoard(rules, \result.row, \result.col);
*/
static xo_cell run_end(xo_rules rules, const xo_square *grid, xo_cell cell, xo_cell step,
                       int player);

#define LOOP_run_end \
  loop invariant OnBoard(rules, cell.row, cell.col); \
  loop assigns cell; \
  loop variant XO_MAX_SIDE + (step.row > 0 ? -cell.row : step.row < 0 ? cell.row : \
                              step.col > 0 ? -cell.col : cell.col);

#define LOOP_last_line \
  loop invariant 0 <= direction <= XO_DIRECTIONS; \
  loop assigns direction; \
  loop variant XO_DIRECTIONS - direction;

#include "grid.c"
