/* What each step of Pseudolosovia's audit may assume. */
#ifndef CONTRACTS_AUDIT_MEMORY_H
#define CONTRACTS_AUDIT_MEMORY_H

#include "spec/audit_memory.h"
#include "spec/bit_tricks.h"

/*@
predicate IsWorkable(xo_archive a, xo_torus t, xo_audit_memory m) =
  IsTorus(t) && t.rows == a.rows && t.cols == a.cols && t.cells == a.rows * a.cols &&
  ArraysAreLent(a, m) && m.buckets != \null &&
  a.game_count <= m.games && a.match_count <= m.matches &&
  a.game_count <= XO_MAX_COUNT && a.match_count <= XO_MAX_COUNT;

predicate CountsRise(xo_match *matches, integer n) =
  \forall integer i; 0 <= i <= n ==> 0 <= GamesIn(matches, i) <= GamesIn(matches, n);

predicate AllFit(xo_torus t, int32_t *boards, integer n) =
  \forall integer place; 0 <= place < n ==> 0 <= boards[place] <= t.all;
*/

#endif
