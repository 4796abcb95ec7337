/* How promising each cell is for each player. A stone changes only the scores within K - 1 cells of
 * it, so they are kept up to date, which is far cheaper than working out each candidate's. */
#ifndef XO_LINE_SCORES_H
#define XO_LINE_SCORES_H

#include "play.h"

/* Over each stretch of K through a cell that holds no stone of the other player, the sum of the
 * fourth powers of the player's stones in it. It is below 2^52, and 0 on an empty board. */
typedef struct {
    int64_t of[2];
} xo_line_score;

/* Counts a stone of this owner on this cell (sign 1), or stops counting it (sign -1). Either way
 * the cell must be free at the time. `scores` has an item for each of play->owners. */
void xo_score_stone(xo_line_score *scores, const xo_play *play, int cell, int owner, int sign);

/* False only if a stone on the cell makes no run of K or more. */
bool xo_may_make_line(xo_line_score score, int player, int k);

#endif
