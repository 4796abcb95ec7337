#include "candidates.h"

int xo_follow_ups(const xo_play *play, int cell, int player, int *follow_ups)
{
    int count = 0;
    for (int way = 0; way < 2 * XO_AXES; way++) {
        int step = way % 2 ? play->steps[way / 2] : -play->steps[way / 2];
        follow_ups[count] = xo_play_past_run(play, cell, step, player);
        count += xo_play_is_open(play, follow_ups[count]);
    }
    follow_ups[count] = cell - play->width;
    return count + (play->variant.gravity && xo_play_is_open(play, follow_ups[count]));
}

/* Where a stone that is let go on a free cell comes to rest. */
static int landing(const xo_play *play, int cell)
{
    while (!xo_play_is_open(play, cell))
        cell += play->width;
    return cell;
}

/* A cell within `reach` of this row and column, or 0 if the one picked is not free. */
static inline int free_cell_near(const xo_play *play, xo_random *random, int row, int col,
                                 int reach)
{
    row += xo_random_between(random, -reach, reach);
    col += xo_random_between(random, -reach, reach);
    bool inside = row >= 1 && row <= play->variant.rows && col >= 1 && col <= play->variant.cols;
    int cell = inside ? xo_play_cell(play, row, col) : 0;
    return cell * (play->owners[cell] == XO_VACANT);
}

static int first_move(const xo_play *play, xo_random *random)
{
    int row = (play->variant.rows + 1) / 2, col = (play->variant.cols + 1) / 2;
    /* Sometimes two cells out, since on a small board O needs the middle for a quick win. */
    int reach = xo_random_below(random, 8) == 0 ? 2 : 1;
    int cell = free_cell_near(play, random, row, col, reach);
    return landing(play, cell ? cell : xo_play_cell(play, row, col));
}

int xo_candidate_moves(const xo_play *play, xo_random *random, int *candidates)
{
    enum { FROM_ANYWHERE = 6, RECENT_MOVES = 40 };
    int played = play->played, cells = play->variant.rows * play->variant.cols, count = 0;
    if (played == 0) {
        candidates[0] = first_move(play, random);
        return 1;
    }
    for (int move = played - 1; move >= 0 && move >= played - 2; move--)
        count += xo_follow_ups(play, play->cells[move], move % 2, candidates + count);
    for (int tries = XO_MOST_CANDIDATES - FROM_ANYWHERE - count; tries > 0; tries--) {
        int age = xo_random_below(random, played < RECENT_MOVES ? played : RECENT_MOVES);
        int stone = play->cells[played - 1 - age];
        int cell =
            free_cell_near(play, random, stone / play->width, stone % play->width, 1 + tries % 2);
        /* With no branch, since whether the cell is free can't be predicted. */
        candidates[count] = cell;
        count += cell != 0;
    }
    for (int i = 0; i < FROM_ANYWHERE; i++)
        candidates[count++] = play->cells[xo_random_between(random, played, cells - 1)];
    for (int i = 0; play->variant.gravity && i < count; i++)
        candidates[i] = landing(play, candidates[i]);
    return count;
}
