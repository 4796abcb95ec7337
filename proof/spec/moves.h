/* The game, stated on a list of moves alone. (moves, n) is the position after the first n of them,
 * and moves[t] is move t + 1. */
#ifndef SPEC_MOVES_H
#define SPEC_MOVES_H

#include "kernel.h"

/*@
// Player 0 is X, who moves first.
predicate Holds(xo_cell *moves, integer n, integer player, integer row, integer col) =
  \exists integer t; 0 <= t < n && t % 2 == player && moves[t].row == row && moves[t].col == col;

// The player holds the cell that is i steps of (dr, dc) from (row, col).
predicate HoldsAt(xo_cell *moves, integer n, integer player,
                  integer row, integer col, integer dr, integer dc, integer i) =
  Holds(moves, n, player, row + i * dr, col + i * dc);

// Across; or down-left, down or down-right.
predicate Direction(integer dr, integer dc) = (dr == 0 && dc == 1) || (dr == 1 && -1 <= dc <= 1);

// K stones in a row. Under the exact rule, the player holds neither cell that would extend them.
// Under caro, the other player does not hold both of those cells.
predicate Line(xo_rules rules, xo_cell *moves, integer n, integer player,
               integer row, integer col, integer dr, integer dc) =
  (\forall integer i; 0 <= i < rules.k ==> HoldsAt(moves, n, player, row, col, dr, dc, i)) &&
  (rules.exact != 0 ==> !HoldsAt(moves, n, player, row, col, dr, dc, -1) &&
                        !HoldsAt(moves, n, player, row, col, dr, dc, rules.k)) &&
  (rules.shuts != 0 ==> !(HoldsAt(moves, n, 1 - player, row, col, dr, dc, -1) &&
                          HoldsAt(moves, n, 1 - player, row, col, dr, dc, rules.k)));

predicate HasLine(xo_rules rules, xo_cell *moves, integer n) =
  \exists integer player, row, col, dr, dc;
    Direction(dr, dc) && Line(rules, moves, n, player, row, col, dr, dc);

// Every earlier position counts, because an exact line can grow too long and cease to be one.
predicate NoLineBefore(xo_rules rules, xo_cell *moves, integer n) =
  \forall integer t; 0 <= t < n ==> !HasLine(rules, moves, t);

predicate OnBoard(xo_rules rules, integer row, integer col) =
  1 <= row <= rules.rows && 1 <= col <= rules.cols;

predicate Repeats(xo_cell *moves, integer t) =
  \exists integer s; 0 <= s < t && moves[s].row == moves[t].row && moves[s].col == moves[t].col;

predicate Legal(xo_rules rules, xo_cell *moves, integer n) =
  \forall integer t; 0 <= t < n ==>
    OnBoard(rules, moves[t].row, moves[t].col) && !Repeats(moves, t);

predicate Win(xo_rules rules, xo_cell *moves, integer n) =
  Legal(rules, moves, n) && NoLineBefore(rules, moves, n) && HasLine(rules, moves, n);

predicate Draw(xo_rules rules, xo_cell *moves, integer n) =
  Legal(rules, moves, n) && NoLineBefore(rules, moves, n) && !HasLine(rules, moves, n) &&
  n == rules.rows * rules.cols;

// A board is a character for each cell, row by row.
logic integer Offset(integer cols, integer row, integer col) = (row - 1) * cols + (col - 1);

predicate Marks(integer mark, xo_cell *moves, integer n, integer row, integer col) =
  (mark == 'X' <==> Holds(moves, n, 0, row, col)) && (mark == 'O' <==> Holds(moves, n, 1, row, col)) &&
  (mark == 'X' || mark == 'O' || mark == '.');

predicate Leaves(xo_rules rules, xo_cell *moves, integer n, char *board) =
  \forall integer row, col; OnBoard(rules, row, col) ==>
    Marks(board[Offset(rules.cols, row, col)], moves, n, row, col);

// The limits.
predicate Supported(xo_rules rules) =
  1 <= rules.rows <= XO_MAX_SIDE && 1 <= rules.cols <= XO_MAX_SIDE &&
  XO_MIN_K <= rules.k <= XO_MAX_K;

// The kernel's working memory, as a caller must lend it.
logic integer Squares(integer rows, integer cols) = (rows + 2) * (cols + 2);

predicate Zeroed(xo_square *grid, integer squares) =
  \forall integer at, player, direction;
    0 <= at < squares && 0 <= player < XO_PLAYERS && 0 <= direction < XO_DIRECTIONS ==>
    grid[at].run[player][direction] == 0;
*/

#endif
