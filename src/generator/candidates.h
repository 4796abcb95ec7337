/* The moves that the search tries, and a score for each. Neither looks a move ahead. */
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

/* Grows steeply with the player's stones in each stretch of K through the cell that could still
 * become a line. It is below 2^52. */
int64_t xo_line_score(const xo_play *play, int cell, int player);

#endif
