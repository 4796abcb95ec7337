/* What the kernel gives its callers. */
#ifndef CONTRACTS_REPLAY_H
#define CONTRACTS_REPLAY_H

#include "spec/moves.h"

/*@
logic integer Squares(xo_rules rules) = Squares(rules.rows, rules.cols);

logic integer Index(xo_rules rules, integer row, integer col) = row * (rules.cols + 2) + col;

logic integer Entry(xo_square *grid, integer at, integer player, integer direction) =
  grid[at].run[player][direction];

predicate Slot(integer p, integer d) = 0 <= p < XO_PLAYERS && 0 <= d < XO_DIRECTIONS;

predicate Shows(xo_rules rules, xo_cell *moves, integer n, xo_square *grid) =
  \forall integer p, row, col; 0 <= p < XO_PLAYERS && OnBoard(rules, row, col) ==>
    (Entry(grid, Index(rules, row, col), p, 0) != 0 <==> Holds(moves, n, p, row, col));

// Every square is zeroed, but for those of the first n moves.
predicate OnlyTouched(xo_rules rules, xo_cell *moves, integer n, xo_square *grid) =
  \forall integer at, p, d; 0 <= at < Squares(rules) && Slot(p, d) && Entry(grid, at, p, d) != 0 ==>
    \exists integer t; 0 <= t < n && at == Index(rules, moves[t].row, moves[t].col);
*/

/*@
requires Supported(rules) && count >= 0;
requires \valid_read(moves + (0 .. count - 1));
requires \valid(grid + (0 .. Squares(rules) - 1)) && Zeroed(grid, Squares(rules));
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

ensures shows: Shows(rules, moves, \result.played, grid);
ensures touched: OnlyTouched(rules, moves, \result.played, grid);
*/
xo_stop xo_kernel_replay(xo_rules rules, const xo_cell *moves, int count, xo_square *grid);

#endif
