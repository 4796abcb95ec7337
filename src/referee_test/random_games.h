/* Random legal games whose stones crowd into one part of the board, often at an edge, since that is
 * where shapes meet in ways that nobody listed. */
#ifndef XO_RANDOM_GAMES_H
#define XO_RANDOM_GAMES_H

#include "play.h"
#include "random.h"

enum { XO_MOST_RANDOM_MOVES = 400 };

/* Returns the number of moves, which is at least 1. The play is empty, and is left so. */
int xo_make_random_game(xo_play *play, xo_random *random, xo_cell moves[XO_MOST_RANDOM_MOVES]);

#endif
