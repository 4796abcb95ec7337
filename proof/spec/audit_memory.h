/* The memory that the audit of a Pseudolosovia archive reads and writes. */
#ifndef SPEC_AUDIT_MEMORY_H
#define SPEC_AUDIT_MEMORY_H

#include "pseudolosovia_memory.h"

/*@
predicate AuditHasRoom(xo_archive a, xo_audit_memory m) =
  m.games >= a.game_count && m.matches >= a.match_count && m.class_room >= a.game_count &&
  m.buckets != \null;

// The arrays are as long as their counts say, and the memory's do not overlap. (Arrays of different
// types are always taken not to.)
predicate ArraysAreLent(xo_archive a, xo_audit_memory m) =
  \valid_read(a.matches + (0 .. a.match_count - 1)) &&
  \valid_read(a.verdicts + (0 .. a.game_count - 1)) &&
  \valid(m.boards + (0 .. m.games - 1)) && \valid(m.classes + (0 .. m.class_room - 1)) &&
  \valid(m.games_before + (0 .. m.matches - 1)) && \valid(m.periods + (0 .. m.matches - 1)) &&
  (m.buckets == \null || \valid(m.buckets + (0 .. XO_MANY_BUCKETS - 1))) &&
  \separated(m.boards + (0 .. m.games - 1), m.classes + (0 .. m.class_room - 1),
             m.games_before + (0 .. m.matches - 1), m.periods + (0 .. m.matches - 1),
             m.buckets + (0 .. XO_MANY_BUCKETS - 1));

predicate AuditIsReady(xo_archive *a, xo_audit_memory m) =
  \valid_read(a) && ArraysAreLent(*a, m) && \valid_read(a->lookups + (0 .. a->lookup_count - 1)) &&
  \separated(a->lookups + (0 .. a->lookup_count - 1), m.boards + (0 .. m.games - 1)) &&
  \separated(a->lookups + (0 .. a->lookup_count - 1), m.classes + (0 .. m.class_room - 1)) &&
  \separated(a->lookups + (0 .. a->lookup_count - 1), m.games_before + (0 .. m.matches - 1)) &&
  \separated(a->lookups + (0 .. a->lookup_count - 1), m.periods + (0 .. m.matches - 1)) &&
  \separated(a->lookups + (0 .. a->lookup_count - 1), m.buckets + (0 .. XO_MANY_BUCKETS - 1));
*/

#endif
