/* Which questions of the forgotten game have a game for an answer. */
#ifndef XO_EXISTENCE_H
#define XO_EXISTENCE_H

#include <stdbool.h>

/* Is a freestyle game on n by n won on move t? It takes 2 <= k <= n <= XO_MAX_SIDE and
 * 1 <= t <= n * n. A "no" is proved, and `xocert sweep` confirms a "yes" with a verified game. */
bool xo_game_exists(int n, int k, int t);

#endif
