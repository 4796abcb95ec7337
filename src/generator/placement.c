#include "placement.h"

#include <stdlib.h>
#include <string.h>

bool xo_placement_init(xo_placement *placement, xo_question question, uint64_t seed)
{
    int width = question.cols + 2;
    *placement = (xo_placement){.question = question,
                                .random = {seed},
                                .width = width,
                                .size = (question.rows + 2) * width,
                                .steps = {1, width, width + 1, width - 1}};
    placement->owners = malloc((size_t)placement->size);
    placement->pinned = malloc((size_t)placement->size * sizeof *placement->pinned);
    return placement->owners && placement->pinned;
}

void xo_placement_destroy(xo_placement *placement)
{
    free(placement->owners);
    free(placement->pinned);
}

void xo_placement_clear(xo_placement *placement)
{
    xo_question q = placement->question;
    memset(placement->pinned, 0, (size_t)placement->size * sizeof *placement->pinned);
    memset(placement->owners, XO_WALL, (size_t)placement->size);
    for (int row = 0; row < q.rows; row++)
        memset(placement->owners + xo_placement_cell(placement, row, 0), XO_FREE, (size_t)q.cols);
    placement->missing[XO_WINNER] = (q.t - 1) / 2;
    placement->missing[XO_LOSER] = q.t / 2;
}

int xo_placement_lines(const xo_placement *placement, int cell, int player, int length)
{
    int lines = 0;
    for (int i = 0; i < XO_PLACEMENT_DIRECTIONS; i++)
        lines += xo_placement_run(placement, cell, -placement->steps[i], player) + 1 +
                     xo_placement_run(placement, cell, placement->steps[i], player) >=
                 length;
    return lines;
}

void xo_placement_pin_line(xo_placement *placement, int start, int step, int last)
{
    for (int i = 0, cell = start; i < placement->question.k; i++, cell += step) {
        xo_placement_set(placement, cell, cell == last ? XO_WALL : XO_WINNER);
        placement->pinned[cell] = true;
    }
    placement->line_start = start;
    placement->line_step = step;
    placement->last = last;
}

void xo_placement_pin_line_through(xo_placement *placement, int last)
{
    int first = xo_random_below(&placement->random, XO_PLACEMENT_DIRECTIONS),
        k = placement->question.k;
    for (int i = 0; i < XO_PLACEMENT_DIRECTIONS; i++) {
        int step = placement->steps[(first + i) % XO_PLACEMENT_DIRECTIONS];
        int before = xo_placement_run(placement, last, -step, XO_WINNER);
        int after = xo_placement_run(placement, last, step, XO_WINNER);
        if (before + 1 + after >= k) {
            int taken = xo_random_between(&placement->random, k - 1 - after, before);
            xo_placement_pin_line(placement, last - taken * step, step, last);
            return;
        }
    }
}

/* Recolours stones of a player who has too many, while the other has too few. */
static void even_out(xo_placement *placement)
{
    /* A prime larger than any board, so that the walk visits each cell once, all over the board. */
    const int stride = 1299709 % placement->size;
    int needy = placement->missing[XO_LOSER] > 0,
        cell = xo_random_below(&placement->random, placement->size);
    for (int left = placement->size;
         left > 0 && placement->missing[needy] > 0 && placement->missing[!needy] < 0; left--) {
        cell += cell + stride < placement->size ? stride : stride - placement->size;
        if (placement->owners[cell] == !needy && !placement->pinned[cell] &&
            xo_placement_lines(placement, cell, needy, placement->question.k) == 0)
            xo_placement_set(placement, cell, needy);
    }
}

/* Each stone that is not pinned has the same chance to go. */
static void erase_surplus(xo_placement *placement, int player)
{
    xo_question q = placement->question;
    int loose =
        (player == XO_WINNER ? (q.t - 1) / 2 - (q.k - 1) : q.t / 2) - placement->missing[player];
    for (int cell = 0; placement->missing[player] < 0; cell++)
        if (placement->owners[cell] == player && !placement->pinned[cell] &&
            xo_random_below(&placement->random, loose--) < -placement->missing[player])
            xo_placement_set(placement, cell, XO_FREE);
}

bool xo_placement_settle(xo_placement *placement)
{
    even_out(placement);
    if (placement->missing[XO_WINNER] > 0 || placement->missing[XO_LOSER] > 0)
        return false;
    erase_surplus(placement, XO_WINNER);
    erase_surplus(placement, XO_LOSER);
    return true;
}
