/* The moves that the search tries. Choosing them looks no move ahead. */
#ifndef XO_CANDIDATES_H
#define XO_CANDIDATES_H

#include "play.h"
#include "random.h"

enum { XO_MOST_FOLLOW_UPS = 2 * XO_AXES + 1, XO_MOST_CANDIDATES = 2 * XO_MOST_FOLLOW_UPS + 20 };

/* The open cells where a stone on `cell` can newly let the player win: the ends of the player's
 * runs through it and, under gravity, the cell above it. Returns how many. */
int xo_follow_ups(const xo_play *play, int cell, int player, int *follow_ups);

/* Some open cells, perhaps with repeats: the last two moves' follow-ups, cells near the stones, and
 * a few from anywhere. The first move is near the centre. Returns how many, which is at least 1. */
int xo_candidate_moves(const xo_play *play, xo_random *random, int *candidates);

#endif
