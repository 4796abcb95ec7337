/* The verifier's entry point, for an archive, or a game or a refutation on a board within the
 * limits. The finding is that of the claim's own check, and holds just when its code says so. */
#ifndef SPEC_VERDICT_H
#define SPEC_VERDICT_H

#include "spec/audit.h"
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
  RefutationHasRoom(r, memory->covered) && memory->cells >= r->rows * r->cols;

predicate ArchiveIsReady(xo_archive *a, xo_memory *memory) =
  \valid_read(memory) && AuditIsReady(a, memory->audit);
*/

/*@
requires \valid_read(claim);
requires (claim->kind == XO_GAME && GameIsReady(&claim->game, memory)) ||
         (claim->kind == XO_REFUTATION && RefutationIsReady(&claim->refutation, memory)) ||
         (claim->kind == XO_MATCHES && ArchiveIsReady(&claim->archive, memory));
terminates \true;
assigns memory->grid[0 .. memory->squares - 1], memory->stones[0 .. memory->squares - 1],
  memory->covered[0 .. memory->cells - 1], memory->audit.boards[0 .. memory->audit.games - 1],
  memory->audit.classes[0 .. memory->audit.class_room - 1],
  memory->audit.games_before[0 .. memory->audit.matches - 1],
  memory->audit.periods[0 .. memory->audit.matches - 1],
  memory->audit.buckets[0 .. XO_MANY_BUCKETS - 1];

ensures holds: \result.holds != 0 <==>
  (\old(claim->kind) == XO_GAME && \result.game.code == XO_GAME_HOLDS) ||
  (\old(claim->kind) == XO_REFUTATION && \result.refutation.code == XO_REFUTATION_HOLDS) ||
  (\old(claim->kind) == XO_MATCHES && \result.audit.code == XO_AUDIT_HOLDS);

ensures game: \old(claim->kind) == XO_GAME && \result.holds != 0 ==>
  TrueGame(&claim->game) && HasResult(&claim->game, \result.game.result);
ensures every_game: \old(claim->kind) == XO_GAME && TrueGame(&claim->game) ==> \result.holds != 0 ||
  (claim->game.rule == XO_RENJU && \result.game.code == XO_GAME_PAST_BUDGET &&
   MayGiveUp(&claim->game, \result.game.move));
ensures game_fields: \old(claim->kind) == XO_GAME ==> TrueFinding(&claim->game, \result.game);

ensures refutation: \old(claim->kind) == XO_REFUTATION && \result.holds != 0 ==>
  TrueRefutation(&claim->refutation);
ensures every_refutation: \old(claim->kind) == XO_REFUTATION ==>
  (\result.holds != 0 <==> MeetsCondition(&claim->refutation));
ensures refutation_fields: \old(claim->kind) == XO_REFUTATION ==>
  DescribesRefutation(&claim->refutation, \result.refutation);

ensures archive: \old(claim->kind) == XO_MATCHES && \result.holds != 0 ==>
  \old(TrueArchive(claim->archive));
ensures every_archive: \old(claim->kind == XO_MATCHES && TrueArchive(claim->archive) &&
                            AuditHasRoom(claim->archive, memory->audit)) ==> \result.holds != 0;
ensures archive_fields: \old(claim->kind) == XO_MATCHES ==>
  AuditFieldsAreTrue{Pre}(\old(claim->archive), \old(memory->audit), \result.audit);

// After a game or a refutation, the next game may use the same memory.
ensures reusable: \old(claim->kind != XO_MATCHES && IsClean(memory)) ==> IsClean(memory);
*/
xo_finding xo_verify(const xo_claim *claim, const xo_memory *memory);

#endif
