/* When the judge takes "impossible" for an answer, it is true. */
#ifndef CONTRACTS_EXISTENCE_H
#define CONTRACTS_EXISTENCE_H

#include "spec/moves.h"

/*@
requires XO_MIN_K <= k <= n <= XO_MAX_SIDE && t >= 1;
terminates \true;
assigns \nothing;
ensures impossible: \result == 0 ==> \forall xo_rules rules, xo_cell *moves;
  rules.rows == n && rules.cols == n && rules.k == k && rules.exact == 0 && rules.shuts == 0 ==>
  !Win(rules, moves, t);
*/
bool xo_game_exists(int n, int k, int t);

#endif
