/* The audit in steps, as `match` and a contest's checker call it: first the archive, and then any
 * number of lookups. The words are those of spec/audit.h. */
#ifndef CONTRACTS_AUDIT_STEPS_H
#define CONTRACTS_AUDIT_STEPS_H

#include "contracts/boards.h"
#include "contracts/classes.h"
#include "pseudolosovia_marks.h"
#include "spec/audit.h"

/*@
predicate IsReplayed(xo_archive a, xo_torus t, xo_audit_memory m) =
  ArchiveInLimits(a) && IsWorkable(a, t, m) && CountsRise(a.matches, a.match_count) &&
  StartsAreNoted(a, m.games_before, a.match_count) && BoardsAreNoted(a, m.boards, a.match_count) &&
  AllFit(t, m.boards, a.game_count);

// What an audit that held leaves behind. It lasts while the matches, verdicts and memory are unchanged.
predicate IsAudited(xo_archive a, xo_torus t, xo_audit_memory m, xo_classes s) =
  IsReplayed(a, t, m) && IsTable(t, m, s.bucket_count, s.class_count, a.game_count) &&
  s.games == a.game_count;

// Some game with this verdict shifts onto the board.
predicate Plays(xo_archive a, integer board, integer verdict) =
  \exists integer match, game; IsGame(a, match, game) && VerdictOf(a, match, game) == verdict &&
    Equivalent(a.rows, a.cols, BoardOf(a, match, game), board);

// An answer without a witness, as a contestant gives it.
predicate RightReply(xo_archive a, integer board, integer known, integer verdict) =
  known == 0 ? NeverPlayed(a, board) : Plays(a, board, verdict);
*/

/*@
requires ArraysAreLent(archive, memory);
terminates \true;
assigns memory.boards[0 .. memory.games - 1], memory.classes[0 .. memory.class_room - 1],
  memory.games_before[0 .. memory.matches - 1], memory.periods[0 .. memory.matches - 1],
  memory.buckets[0 .. XO_MANY_BUCKETS - 1];
ensures judged: JudgesGames(archive, memory, \result.finding);
ensures complete: ArchiveInLimits(archive) && Consistent(archive) && AuditHasRoom(archive, memory) ==>
  \result.finding.code == XO_AUDIT_HOLDS;
ensures same: \result.archive == archive;
ensures audited: \result.finding.code == XO_AUDIT_HOLDS ==>
  IsAudited(\result.archive, \result.torus, \result.memory, \result.sorted);
*/
xo_audit xo_audit_archive(xo_archive archive, xo_audit_memory memory);

/*@
requires audit.finding.code == XO_AUDIT_HOLDS ==>
  IsAudited(audit.archive, audit.torus, audit.memory, audit.sorted);
requires \valid_read(lookups + (0 .. count - 1));
terminates \true;
assigns \nothing;
ensures unaudited: audit.finding.code != XO_AUDIT_HOLDS ==>
  \result.code == XO_AUDIT_UNCHECKED && \result.lookup == 0;
ensures exact: audit.finding.code == XO_AUDIT_HOLDS ==>
  (\result.code == XO_AUDIT_HOLDS <==> RightLookups(audit.archive, lookups, count));
ensures blame: audit.finding.code == XO_AUDIT_HOLDS ==>
  (\result.code == XO_AUDIT_HOLDS ? \result.lookup == 0 : BlamesLookup(audit.archive, lookups, count, \result));
*/
xo_audit_finding xo_audit_lookups(xo_audit audit, const xo_lookup *lookups, size_t count);

/*@
requires IsAudited(audit.archive, audit.torus, audit.memory, audit.sorted);
requires IsBoard(audit.archive.rows, audit.archive.cols, board);
terminates \true;
assigns \nothing;
ensures right: \result.board == board && RightLookup(audit.archive, \result);
*/
xo_lookup xo_audit_find(xo_audit audit, xo_bits board);

/*@
requires IsAudited(audit.archive, audit.torus, audit.memory, audit.sorted) && Consistent(audit.archive);
requires IsBoard(audit.archive.rows, audit.archive.cols, board);
requires \valid(marks) && marks->right < UINT64_MAX;
terminates \true;
assigns marks->right;
ensures exact: \result.right != 0 <==> RightReply(audit.archive, board, reply.known, reply.verdict);
ensures counted: marks->right == \old(marks->right) + (\result.right != 0 ? 1 : 0);
ensures truth: \result.truth.board == board && RightLookup(audit.archive, \result.truth);
*/
xo_mark xo_mark_reply(xo_marks *marks, xo_audit audit, xo_bits board, xo_reply reply);

/*@
requires \valid_read(marks);
terminates \true;
assigns \nothing;
ensures all: \result == (marks->right == queries ? XO_AUDIT_HOLDS : XO_AUDIT_UNCHECKED);
*/
xo_audit_code xo_check_marks(const xo_marks *marks, uint64_t queries);

#endif
