/* The theorem of spec/verdict.h, from those for games, refutations and archives. */
#include "contracts/last_line.h"
#include "contracts/limits.h"
#include "spec/verdict.h"

/*@
requires GameIsReady(game, memory);
terminates \true;
assigns memory->grid[0 .. memory->squares - 1], memory->stones[0 .. memory->squares - 1];
ensures sound: \result.holds != 0 ==> TrueGame(game) && HasResult(game, \result.game.result);
ensures reusable: \old(IsClean(memory)) ==> IsClean(memory);
ensures complete: TrueGame(game) ==> \result.holds != 0 ||
  (game->rule == XO_RENJU && \result.game.code == XO_GAME_PAST_BUDGET &&
   MayGiveUp(game, \result.game.move));
ensures holds: \result.holds != 0 <==> \result.game.code == XO_GAME_HOLDS;
ensures fields: TrueFinding(game, \result.game);
*/
static xo_finding verify_game(const xo_game *game, const xo_memory *memory);

/*@
requires RefutationIsReady(refutation, memory);
terminates \true;
assigns memory->covered[0 .. memory->cells - 1];
ensures sound: \result.holds != 0 ==> TrueRefutation(refutation);
ensures exactly: \result.holds != 0 <==> MeetsCondition(refutation);
ensures holds: \result.holds != 0 <==> \result.refutation.code == XO_REFUTATION_HOLDS;
ensures fields: DescribesRefutation(refutation, \result.refutation);
*/
static xo_finding verify_refutation(const xo_refutation *refutation, const xo_memory *memory);

/*@
terminates \true;
assigns \nothing;
ensures holds: \result.holds != 0 <==> audit.code == XO_AUDIT_HOLDS;
ensures fields: \result.audit == audit;
*/
static xo_finding report_audit(xo_audit_finding audit);

#include "verifier.c"
