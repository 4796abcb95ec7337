#include "line_scores.h"

static int64_t fourth_power(int64_t stones)
{
    return stones * stones * stones * stones;
}

/* How many cells, up to K - 1, follow this one before the border or a stone of the other player. */
static int room(const xo_play *play, int cell, int step, int player)
{
    int count = 0;
    while (count < play->variant.k - 1 &&
           (play->owners[cell += step] == XO_VACANT || play->owners[cell] == player))
        count++;
    return count;
}

typedef struct {
    int player;  /* whose scores change */
    bool is_own; /* the player's own stone adds to a stretch, and the other's spoils it */
    int sign;
} change;

/* For the stretches of K among `length` cells from `first`, each of which holds the new stone. A
 * cell among the first K lies in the stretches that start at or before it. A later one lies in all
 * but those that end before it. */
static void score_stretches(xo_line_score *scores, const xo_play *play, int first, int step,
                            int length, change what)
{
    int k = play->variant.k, player = what.player, stones = 0;
    for (int i = 0; i < k - 1; i++)
        stones += play->owners[first + i * step] == player;
    int64_t sum = 0;
    int start = first;
    for (int end = first + (k - 1) * step; end != first + length * step;
         end += step, start += step) {
        stones += play->owners[end] == player;
        scores[end].of[player] -= sum;
        sum += what.sign * (what.is_own * fourth_power(stones + 1) - fourth_power(stones));
        scores[start].of[player] += sum;
        stones -= play->owners[start] == player;
    }
    for (; start != first + length * step; start += step)
        scores[start].of[player] += sum;
}

void xo_score_stone(xo_line_score *scores, const xo_play *play, int cell, int owner, int sign)
{
    for (int player = XO_CROSS; player <= XO_NOUGHT; player++) {
        for (int axis = 0; axis < XO_AXES; axis++) {
            int step = play->steps[axis], before = room(play, cell, -step, player);
            int length = before + 1 + room(play, cell, step, player);
            if (length >= play->variant.k)
                score_stretches(scores, play, cell - before * step, step, length,
                                (change){player, player == owner, sign});
        }
    }
}

bool xo_may_make_line(xo_line_score score, int player, int k)
{
    return score.of[player] >= fourth_power(k - 1);
}
