/* Which moves a player would think of, and how much each appeals. It looks no move ahead. */
#ifndef XO_INSTINCT_H
#define XO_INSTINCT_H

#include "play.h"
#include "random.h"

enum { XO_MOST_SEQUELS = 2 * XO_AXES + 1, XO_MOST_IDEAS = 2 * XO_MOST_SEQUELS + 20 };

/* The open cells where a stone on `cell` can newly let the player win: the ends of the player's
 * runs through it and, under gravity, the cell above it. Returns how many. */
int xo_sequels(const xo_play *play, int cell, int player, int *sequels);

/* Some open cells, perhaps with repeats: the last two moves' sequels, cells near the stones, and a
 * few from anywhere. The first move is near the centre. Returns how many, which is at least 1. */
int xo_ideas(const xo_play *play, xo_random *random, int *ideas);

/* Grows steeply with the player's stones in each stretch of K through the cell that could still
 * become a line. It is below 2^52. */
int64_t xo_promise(const xo_play *play, int cell, int player);

#endif
