/* What the search for floating stones and fouls gives. */
#ifndef CONTRACTS_BREACH_H
#define CONTRACTS_BREACH_H

#include "contracts/limits.h"
#include "spec/foul_budget.h"

/*@
// Line, for Black under renju: with no more asked, and with neither end extended.
predicate Row(xo_cell *moves, integer n, integer row, integer col, integer dr, integer dc) =
  Direction(dr, dc) && \forall integer i; 0 <= i < 5 ==> HoldsAt(moves, n, 0, row, col, dr, dc, i);
predicate ExactRow(xo_cell *moves, integer n, integer row, integer col, integer dr, integer dc) =
  Row(moves, n, row, col, dr, dc) &&
  !HoldsAt(moves, n, 0, row, col, dr, dc, -1) && !HoldsAt(moves, n, 0, row, col, dr, dc, 5);

predicate HasRow(xo_cell *moves, integer n) =
  \exists integer row, col, dr, dc; Row(moves, n, row, col, dr, dc);
predicate HasFive(xo_cell *moves, integer n) =
  \exists integer row, col, dr, dc; ExactRow(moves, n, row, col, dr, dc);

predicate Sized(xo_game *g) = 1 <= g->rows <= XO_MAX_SIDE && 1 <= g->cols <= XO_MAX_SIDE;

predicate Fresh(xo_game *g, integer t) =
  Within(g->rows, g->cols, g->moves[t].row, g->moves[t].col) && !Repeats(g->moves, t) &&
  (g->rule == XO_RENJU ==> !HasRow(g->moves, t));

// What the kernel has found of the first n moves.
predicate Replayed(xo_game *g, integer n) =
  \valid_read(g) && Sized(g) && 0 <= n <= XO_MAX_T && \valid_read(g->moves + (0 .. n - 1)) &&
  \forall integer t; 0 <= t < n ==>
    Within(g->rows, g->cols, g->moves[t].row, g->moves[t].col) && Fresh(g, t);

predicate Allowed(xo_game *g, integer t) =
  !Floats(g, t) && !Fouls(g, t) &&
  (g->rule == XO_RENJU && t % 2 == 0 && HasRow(g->moves, t + 1) ==> HasFive(g->moves, t + 1));

predicate AllAllowed(xo_game *g, integer n) = \forall integer t; 0 <= t < n ==> Allowed(g, t);

predicate Breaks(xo_game *g, integer t, integer kind) =
  (kind == XO_BREACH_UNDECIDED && g->rule == XO_RENJU) ||
  (kind == XO_BREACH_FLOATING && Floats(g, t)) ||
  (kind == XO_BREACH_FOUL && !Floats(g, t) && Fouls(g, t) && !HasFive(g->moves, t + 1));

predicate FirstBreach(xo_game *g, integer n, integer kind, integer move) =
  (kind == XO_BREACH_NONE && AllAllowed(g, n)) ||
  (1 <= move <= n && AllAllowed(g, move - 1) && Breaks(g, move - 1, kind));
*/

/*@
requires Replayed(game, stop.played);
requires \valid(stones + (0 .. game->rows * game->cols - 1));
requires Empty(stones, game->rows * game->cols);
terminates \true;
assigns stones[0 .. game->rows * game->cols - 1];
ensures first: FirstBreach(game, stop.played, \result.kind, \result.move);
ensures foul: \result.kind == XO_BREACH_FOUL ==>
  IsFoulOf(\result.foul, game, \result.move - 1) && \result.block.row == 0;
ensures block: \result.kind == XO_BREACH_NONE && stop.ending == XO_ENDS_NO_LINE ==>
  IsBlockOf(\result.block, \result.foul, game, stop.played);
ensures neither: \result.kind != XO_BREACH_FOUL &&
  !(\result.kind == XO_BREACH_NONE && stop.ending == XO_ENDS_NO_LINE) ==>
  NoBlock(\result.block, \result.foul);
ensures budget: \result.kind == XO_BREACH_UNDECIDED ==> PastBudget(game, stop.played, \result.move);
ensures blank: Empty(stones, game->rows * game->cols);
*/
xo_breach xo_find_breach(const xo_game *game, xo_stop stop, char *stones);

#endif
