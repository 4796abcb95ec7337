/* The line that a message names and a picture marks. */
#ifndef SPEC_LINES_H
#define SPEC_LINES_H

#include "grid.h"
#include "spec/moves.h"

/*@
// The player holds `length` cells in a row, from `from` to `to`, and neither cell beyond them.
predicate WholeRun(xo_cell *moves, integer n, integer player, xo_line line, integer dr, integer dc) =
  \let row = line.from.row; \let col = line.from.col;
  line.to.row == row + (line.length - 1) * dr && line.to.col == col + (line.length - 1) * dc &&
  (\forall integer i; 0 <= i < line.length ==> HoldsAt(moves, n, player, row, col, dr, dc, i)) &&
  !HoldsAt(moves, n, player, row, col, dr, dc, -1) &&
  !HoldsAt(moves, n, player, row, col, dr, dc, line.length);

// A whole run that the rules count as a line.
predicate MadeLine(xo_rules rules, xo_cell *moves, integer n, integer player, xo_line line) =
  \exists integer dr, dc; Direction(dr, dc) && line.length >= rules.k &&
    WholeRun(moves, n, player, line, dr, dc) &&
    Line(rules, moves, n, player, line.from.row, line.from.col, dr, dc);
*/

#endif
