/* What pseudolosovia_replay.c leaves in an audit's memory. */
#ifndef CONTRACTS_BOARDS_H
#define CONTRACTS_BOARDS_H

#include "contracts/audit_memory.h"
#include "pseudolosovia_replay.h"

/*@
predicate StartsAreNoted(xo_archive a, int32_t *games_before, integer n) =
  \forall integer i; 0 <= i < n ==> games_before[i] == GamesIn(a.matches, i);

// For the first n matches.
predicate BoardsAreNoted(xo_archive a, int32_t *boards, integer n) =
  \forall integer match, game; IsGame(a, match, game) && match <= n ==>
    0 <= Place(a, match, game) < GamesIn(a.matches, n) &&
    boards[Place(a, match, game)] == BoardOf(a, match, game);
*/

/*@
requires \valid_read(archive.matches + (0 .. archive.match_count - 1));
terminates \true;
assigns \nothing;
ensures limits: \result != 0 <==> ArchiveInLimits(archive);
*/
bool xo_archive_in_limits(xo_archive archive);

/*@
requires ArchiveInLimits(archive) && IsWorkable(archive, torus, memory);
terminates \true;
assigns memory.boards[0 .. memory.games - 1], memory.games_before[0 .. memory.matches - 1],
  memory.periods[0 .. memory.matches - 1];
ensures rising: CountsRise(archive.matches, archive.match_count);
ensures starts: StartsAreNoted(archive, memory.games_before, archive.match_count);
ensures boards: BoardsAreNoted(archive, memory.boards, archive.match_count);
ensures fit: AllFit(torus, memory.boards, archive.game_count);
*/
void xo_replay_archive(xo_archive archive, xo_torus torus, xo_audit_memory memory);

#endif
