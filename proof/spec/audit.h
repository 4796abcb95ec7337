/* The audit of a Pseudolosovia archive. Its claim holds exactly when it is true, and each field of
 * a rejection is true too. */
#ifndef SPEC_AUDIT_H
#define SPEC_AUDIT_H

#include "pseudolosovia_audit.h"
#include "spec/audit_memory.h"
#include "spec/bit_tricks.h"

/*@
// Two games have different verdicts, and the earlier one shifts onto the later one's board.
predicate Contradicts(xo_archive a, xo_lookup earlier, xo_lookup later) =
  earlier.known != 0 && IsWitness(a, earlier) && later.known != 0 && IsWitness(a, later) &&
  earlier.verdict != later.verdict &&
  earlier.board == later.board && later.board == BoardOf(a, later.match, later.game) &&
  Place(a, earlier.match, earlier.game) < Place(a, later.match, later.game);

// `truth` names the same game and shift as the lookup, and has the board and verdict that they give.
predicate Corrects(xo_archive a, xo_lookup l, xo_lookup truth) =
  IsWitness(a, truth) && truth.match == l.match && truth.game == l.game &&
  truth.down == l.down && truth.right == l.right;

// What each code says of a lookup.
predicate LookupFault(xo_archive a, xo_lookup l, integer code, xo_lookup truth) =
  !IsBoard(a.rows, a.cols, l.board) ? code == XO_AUDIT_UNCHECKED :
  l.known == 0 ?
    code == XO_AUDIT_MISSED && truth.known != 0 && IsWitness(a, truth) && truth.board == l.board :
  !IsGame(a, l.match, l.game) ? code == XO_AUDIT_NO_SUCH_GAME :
  !InGrid(a.rows, a.cols, l.down, l.right) ? code == XO_AUDIT_BAD_SHIFT :
  truth.board != l.board ? code == XO_AUDIT_WRONG_BOARD && Corrects(a, l, truth) :
  code == XO_AUDIT_WRONG_VERDICT && Corrects(a, l, truth) && truth.verdict != l.verdict;

// The finding names the first wrong lookup, from 1, and its fault.
predicate BlamesLookup(xo_archive a, xo_lookup *lookups, integer count, xo_audit_finding f) =
  1 <= f.lookup <= count && RightLookups(a, lookups, f.lookup - 1) &&
  LookupFault(a, lookups[f.lookup - 1], f.code, f.truth);

// A finding that blames no lookup. The audit gives up only outside the limits, or for lack of room.
predicate JudgesGames(xo_archive a, xo_audit_memory m, xo_audit_finding f) =
  f.lookup == 0 &&
  (f.code == XO_AUDIT_HOLDS ? ArchiveInLimits(a) && Consistent(a) :
   f.code == XO_AUDIT_CONTRADICTION ?
     ArchiveInLimits(a) && Contradicts(a, f.contradiction.earlier, f.contradiction.later) :
   f.code == XO_AUDIT_UNCHECKED && !(ArchiveInLimits(a) && AuditHasRoom(a, m)));

predicate AuditFieldsAreTrue(xo_archive a, xo_audit_memory m, xo_audit_finding f) =
  f.lookup == 0 ? JudgesGames(a, m, f) :
  ArchiveInLimits(a) && Consistent(a) && BlamesLookup(a, a.lookups, a.lookup_count, f);
*/

/*@
requires AuditIsReady(archive, memory);
terminates \true;
assigns memory.boards[0 .. memory.games - 1], memory.classes[0 .. memory.class_room - 1],
  memory.games_before[0 .. memory.matches - 1], memory.periods[0 .. memory.matches - 1],
  memory.buckets[0 .. XO_MANY_BUCKETS - 1];

ensures sound: \result.code == XO_AUDIT_HOLDS ==> \old(TrueArchive(*archive));
ensures complete: \old(TrueArchive(*archive) && AuditHasRoom(*archive, memory)) ==>
  \result.code == XO_AUDIT_HOLDS;
ensures fields: AuditFieldsAreTrue{Pre}(\old(*archive), memory, \result);
*/
xo_audit_finding xo_audit_all(const xo_archive *archive, xo_audit_memory memory);

#endif
