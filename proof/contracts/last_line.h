/* Reading the kernel's grid, and finding the line that the last move made. */
#ifndef CONTRACTS_LAST_LINE_H
#define CONTRACTS_LAST_LINE_H

#include "contracts/cells.h"
#include "contracts/replay.h"
#include "spec/lines.h"

/*@
requires 0 <= direction < XO_DIRECTIONS;
terminates \true;
assigns \nothing;
ensures \result.row == (direction == 0 ? 0 : 1);
ensures \result.col == (direction == 1 ? 0 : direction == 3 ? -1 : 1);
*/
static inline xo_cell xo_step(int direction);

/*@
requires 1 <= rows <= XO_MAX_SIDE && 1 <= cols <= XO_MAX_SIDE;
terminates \true;
assigns \nothing;
ensures \result == Squares(rows, cols);
*/
static inline size_t xo_grid_squares(int rows, int cols);

/*@
requires Supported(rules) && OnBoard(rules, cell.row, cell.col);
terminates \true;
assigns \nothing;
ensures \result == Index(rules, cell.row, cell.col) && 0 <= \result < Squares(rules);
*/
static inline int xo_square_index(xo_rules rules, xo_cell cell);

/*@
requires Supported(rules) && \valid_read(grid + (0 .. Squares(rules) - 1));
requires played >= 1 && \valid_read(moves + (played - 1));
requires Legal(rules, moves, played) && Shows(rules, moves, played, grid);
terminates \true;
assigns \nothing;
ensures line: HasLine(rules, moves, played) && !HasLine(rules, moves, played - 1) ==>
  MadeLine(rules, moves, played, (played - 1) % 2, \result);
*/
xo_line xo_last_line(xo_rules rules, const xo_square *grid, const xo_cell *moves, int played);

#endif
