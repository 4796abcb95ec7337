/* The verifier's entry point, for a game or a refutation on a board within the limits. */
#ifndef SPEC_VERDICT_H
#define SPEC_VERDICT_H

#include "spec/game_findings.h"
#include "spec/refutations.h"
#include "verifier.h"

/*@
predicate TrueRefutation(xo_refutation *r) =
  r->draw != 0 ? NeverDrawn(r->rows, r->cols, r->k) : NeverWon(r->rows, r->cols, r->k, r->t);

predicate IsClean(xo_memory *memory) =
  Zeroed(memory->grid, memory->squares) && Empty(memory->stones, memory->squares);

predicate GameIsReady(xo_game *g, xo_memory *memory) =
  1 <= g->rows <= XO_MAX_SIDE && 1 <= g->cols <= XO_MAX_SIDE && GameIsReadable(g) &&
  \valid_read(memory) && HasRoom(g, memory->grid, memory->stones) &&
  memory->squares >= Squares(g->rows, g->cols);

predicate RefutationIsReady(xo_refutation *r, xo_memory *memory) =
  1 <= r->rows <= XO_MAX_SIDE && 1 <= r->cols <= XO_MAX_SIDE && \valid_read(memory) &&
  RefutationHasRoom(r, memory->covered);
*/

/*@
requires \valid_read(claim);
requires (claim->kind == XO_GAME && GameIsReady(&claim->game, memory)) ||
         (claim->kind == XO_REFUTATION && RefutationIsReady(&claim->refutation, memory));
terminates \true;
assigns memory->grid[0 .. memory->squares - 1], memory->stones[0 .. memory->squares - 1],
  memory->covered[0 .. memory->cells - 1];

ensures game: claim->kind == XO_GAME && \result.holds != 0 ==>
  TrueGame(&claim->game) && HasResult(&claim->game, \result.game.result);
ensures every_game: claim->kind == XO_GAME && TrueGame(&claim->game) ==>
  \result.holds != 0 || (claim->game.rule == XO_RENJU && \result.game.code == XO_GAME_PAST_BUDGET);
ensures refutation: claim->kind == XO_REFUTATION && \result.holds != 0 ==>
  TrueRefutation(&claim->refutation);

// The next game may use the same memory.
ensures reusable: \old(IsClean(memory)) ==> IsClean(memory);
*/
xo_finding xo_verify(const xo_claim *claim, const xo_memory *memory);

#endif
