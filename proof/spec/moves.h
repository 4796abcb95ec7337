/* What the kernel is proved to do. The meaning of a game is stated on the move list alone.
 * Throughout, (moves, n) is the position after the first n moves. */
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
  \forall integer t; 0 <= t < n ==> OnBoard(rules, moves[t].row, moves[t].col) && !Repeats(moves,
t);

predicate Win(xo_rules rules, xo_cell *moves, integer n) =
  Legal(rules, moves, n) && NoLineBefore(rules, moves, n) && HasLine(rules, moves, n);

// What the caller must provide.
predicate Supported(xo_rules rules) =
  1 <= rules.rows <= XO_MAX_SIDE && 1 <= rules.cols <= XO_MAX_SIDE &&
  XO_MIN_K <= rules.k <= XO_MAX_K;

logic integer Squares(xo_rules rules) = (rules.rows + 2) * (rules.cols + 2);

logic integer Entry(xo_square *grid, integer at, integer player, integer direction) =
  grid[at].run[player][direction];

predicate Zeroed(xo_rules rules, xo_square *grid) =
  \forall integer at, player, direction;
    0 <= at < Squares(rules) && 0 <= player < XO_PLAYERS && 0 <= direction < XO_DIRECTIONS ==>
    Entry(grid, at, player, direction) == 0;
*/

/*@
requires Supported(rules) && count >= 0;
requires \valid_read(moves + (0 .. count - 1));
requires \valid(grid + (0 .. Squares(rules) - 1)) && Zeroed(rules, grid);
requires \separated(moves + (0 .. count - 1), grid + (0 .. Squares(rules) - 1));
terminates \true;
assigns grid[0 .. Squares(rules) - 1];

ensures sound:    \result.ending == XO_ENDS_WIN ==> Win(rules, moves, count);
ensures complete: Win(rules, moves, count) ==> \result.ending == XO_ENDS_WIN;

ensures played: 0 <= \result.played <= count && Legal(rules, moves, \result.played) &&
  NoLineBefore(rules, moves, \result.played);
ensures ending: XO_ENDS_OFF_BOARD <= \result.ending <= XO_ENDS_WIN;
ensures off_board: \result.ending == XO_ENDS_OFF_BOARD ==>
  \result.played < count && !HasLine(rules, moves, \result.played) &&
  !OnBoard(rules, moves[\result.played].row, moves[\result.played].col);
ensures occupied: \result.ending == XO_ENDS_OCCUPIED ==>
  \result.played < count && !HasLine(rules, moves, \result.played) &&
  Repeats(moves, \result.played);
ensures early_line: \result.ending == XO_ENDS_EARLY_LINE ==>
  \result.played < count && HasLine(rules, moves, \result.played);
ensures no_line: \result.ending == XO_ENDS_NO_LINE ==>
  \result.played == count && !HasLine(rules, moves, count);
ensures win: \result.ending == XO_ENDS_WIN ==> \result.played == count;
*/
xo_stop xo_kernel_replay(xo_rules rules, const xo_cell *moves, int count, xo_square *grid);
