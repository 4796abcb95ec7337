/* The table of classes that pseudolosovia_classes.c keeps. Games are known here by their places. */
#ifndef CONTRACTS_CLASSES_H
#define CONTRACTS_CLASSES_H

#include "contracts/audit_memory.h"
#include "contracts/torus.h"
#include "pseudolosovia_classes.h"

/*@
logic integer Bucket(integer buckets, integer least) =
  buckets == XO_FEW_BUCKETS ? least % XO_FEW_BUCKETS : least % XO_MANY_BUCKETS;

// `link` counts from 1, and leads to the last of the first n classes that is in the bucket.
predicate LeadsToLast(xo_board_class *classes, integer buckets, integer link, integer bucket, integer n) =
  0 <= link <= n && (link > 0 ==> Bucket(buckets, classes[link - 1].least) == bucket) &&
  \forall integer j; link <= j < n ==> Bucket(buckets, classes[j].least) != bucket;

predicate HeadsLead(xo_audit_memory m, integer buckets, integer n) =
  \forall integer b; 0 <= b < buckets ==> LeadsToLast(m.classes, buckets, m.buckets[b], b, n);

predicate LinksLead(xo_board_class *classes, integer buckets, integer n) =
  \forall integer j; 0 <= j < n ==>
    LeadsToLast(classes, buckets, classes[j].next, Bucket(buckets, classes[j].least), j);

predicate IsChained(xo_audit_memory m, integer buckets, integer n) =
  (buckets == XO_FEW_BUCKETS || buckets == XO_MANY_BUCKETS) && 0 <= n <= m.class_room &&
  HeadsLead(m, buckets, n) && LinksLead(m.classes, buckets, n);

predicate ClassesHaveGames(xo_torus t, xo_audit_memory m, integer n, integer games) =
  \forall integer j; 0 <= j < n ==> 0 <= m.classes[j].first < games &&
    IsLeast(t.rows, t.cols, m.boards[m.classes[j].first], m.classes[j].least);

predicate HasClass(xo_torus t, xo_board_class *classes, integer n, integer board) =
  \exists integer j; 0 <= j < n && IsLeast(t.rows, t.cols, board, classes[j].least);

predicate GamesHaveClasses(xo_torus t, xo_audit_memory m, integer n, integer games) =
  \forall integer place; 0 <= place < games ==> HasClass(t, m.classes, n, m.boards[place]);

predicate Agree(xo_torus t, int32_t *boards, int8_t *verdicts, integer games) =
  \forall integer p, q; 0 <= p < games && 0 <= q < games &&
    Equivalent(t.rows, t.cols, boards[p], boards[q]) ==> verdicts[p] == verdicts[q];

predicate IsTable(xo_torus t, xo_audit_memory m, integer buckets, integer n, integer games) =
  n <= games && IsChained(m, buckets, n) && ClassesHaveGames(t, m, n, games) &&
  GamesHaveClasses(t, m, n, games);

// Why the sorting stopped at the game at this place.
predicate StopsAt(xo_archive a, xo_torus t, xo_audit_memory m, integer place, integer rival) =
  place < a.game_count &&
  (rival == XO_NO_GAME ? m.class_room < a.game_count :
   0 <= rival < place && a.verdicts[rival] != a.verdicts[place] &&
   Equivalent(t.rows, t.cols, m.boards[rival], m.boards[place]));

// The game at this place shifts onto the board, or else none of the first `games` does.
predicate Finds(xo_torus t, int32_t *boards, integer games, integer board, integer place) =
  place == XO_NO_GAME ?
    (\forall integer p; 0 <= p < games ==> !Equivalent(t.rows, t.cols, boards[p], board)) :
    0 <= place < games && Equivalent(t.rows, t.cols, boards[place], board);

predicate TableIsReadable(xo_audit_memory m) =
  \valid_read(m.buckets + (0 .. XO_MANY_BUCKETS - 1)) && \valid_read(m.classes + (0 .. m.class_room - 1));
*/

/*@
requires IsWorkable(archive, torus, memory) && AllFit(torus, memory.boards, archive.game_count);
requires CountsRise(archive.matches, archive.match_count);
requires archive.game_count == GamesIn(archive.matches, archive.match_count);
terminates \true;
assigns memory.classes[0 .. memory.class_room - 1], memory.buckets[0 .. XO_MANY_BUCKETS - 1];
ensures table: IsTable(torus, memory, \result.bucket_count, \result.class_count, \result.games);
ensures agree: Agree(torus, memory.boards, archive.verdicts, \result.games);
ensures done: \result.stopped == 0 ==> \result.games == archive.game_count;
ensures stopped: \result.stopped != 0 ==> StopsAt(archive, torus, memory, \result.games, \result.rival);
*/
xo_classes xo_classify_games(xo_archive archive, xo_torus torus, xo_audit_memory memory);

/*@
requires IsTorus(torus) && board <= torus.all && TableIsReadable(memory);
requires IsTable(torus, memory, sorted.bucket_count, sorted.class_count, sorted.games);
terminates \true;
assigns \nothing;
ensures finds: Finds(torus, memory.boards, sorted.games, board, \result);
*/
int32_t xo_find_game(xo_torus torus, xo_audit_memory memory, xo_classes sorted, xo_bits board);

#endif
