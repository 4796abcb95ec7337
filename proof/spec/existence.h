/* The judge's test of whether a freestyle game on n by n is won on move t. Its "no" is proved true.
 * Its "yes" is proved only to follow the condition: it takes a game to show that one exists. */
#ifndef SPEC_EXISTENCE_H
#define SPEC_EXISTENCE_H

#include "spec/refutations.h"

/*@
// X has had k turns. If k is 2, the stones before the last also fit with no two in a row.
predicate Winnable(integer n, integer k, integer t) =
  t >= 2 * k - 1 && (k == 2 ==> t - 1 <= n * ((n + 1) / 2));
*/

/*@
requires XO_MIN_K <= k <= n <= XO_MAX_SIDE && t >= 1;
terminates \true;
assigns \nothing;

ensures exactly: \result != 0 <==> Winnable(n, k, t);
ensures impossible: \result == 0 ==> NeverWon(n, n, k, t);
*/
bool xo_game_exists(int n, int k, int t);

#endif
