#include "sketch.h"

#include <stdlib.h>
#include <string.h>

bool xo_sketch_init(xo_sketch *sketch, xo_question question, uint64_t seed)
{
    int width = question.cols + 2;
    *sketch = (xo_sketch){.question = question,
                          .random = {seed},
                          .width = width,
                          .size = (question.rows + 2) * width,
                          .steps = {1, width, width + 1, width - 1}};
    sketch->owners = malloc((size_t)sketch->size);
    sketch->pinned = malloc((size_t)sketch->size * sizeof *sketch->pinned);
    return sketch->owners && sketch->pinned;
}

void xo_sketch_destroy(xo_sketch *sketch)
{
    free(sketch->owners);
    free(sketch->pinned);
}

void xo_sketch_clear(xo_sketch *sketch)
{
    xo_question q = sketch->question;
    memset(sketch->pinned, 0, (size_t)sketch->size * sizeof *sketch->pinned);
    memset(sketch->owners, XO_WALL, (size_t)sketch->size);
    for (int row = 0; row < q.rows; row++)
        memset(sketch->owners + xo_sketch_cell(sketch, row, 0), XO_FREE, (size_t)q.cols);
    sketch->missing[XO_WINNER] = (q.t - 1) / 2;
    sketch->missing[XO_LOSER] = q.t / 2;
}

int xo_sketch_lines(const xo_sketch *sketch, int cell, int player, int length)
{
    int lines = 0;
    for (int i = 0; i < XO_SKETCH_DIRECTIONS; i++)
        lines += xo_sketch_run(sketch, cell, -sketch->steps[i], player) + 1 +
                     xo_sketch_run(sketch, cell, sketch->steps[i], player) >=
                 length;
    return lines;
}

void xo_sketch_pin_line(xo_sketch *sketch, int start, int step, int last)
{
    for (int i = 0, cell = start; i < sketch->question.k; i++, cell += step) {
        xo_sketch_set(sketch, cell, cell == last ? XO_WALL : XO_WINNER);
        sketch->pinned[cell] = true;
    }
    sketch->line_start = start;
    sketch->line_step = step;
    sketch->last = last;
}

void xo_sketch_pin_line_through(xo_sketch *sketch, int last)
{
    int first = xo_random_below(&sketch->random, XO_SKETCH_DIRECTIONS), k = sketch->question.k;
    for (int i = 0; i < XO_SKETCH_DIRECTIONS; i++) {
        int step = sketch->steps[(first + i) % XO_SKETCH_DIRECTIONS];
        int before = xo_sketch_run(sketch, last, -step, XO_WINNER);
        int after = xo_sketch_run(sketch, last, step, XO_WINNER);
        if (before + 1 + after >= k) {
            int taken = xo_random_between(&sketch->random, k - 1 - after, before);
            xo_sketch_pin_line(sketch, last - taken * step, step, last);
            return;
        }
    }
}

/* Recolours stones of a player who has too many, while the other has too few. */
static void even_out(xo_sketch *sketch)
{
    /* A prime larger than any board, so that the walk visits each cell once, all over the board. */
    const int stride = 1299709 % sketch->size;
    int needy = sketch->missing[XO_LOSER] > 0,
        cell = xo_random_below(&sketch->random, sketch->size);
    for (int left = sketch->size;
         left > 0 && sketch->missing[needy] > 0 && sketch->missing[!needy] < 0; left--) {
        cell += cell + stride < sketch->size ? stride : stride - sketch->size;
        if (sketch->owners[cell] == !needy && !sketch->pinned[cell] &&
            xo_sketch_lines(sketch, cell, needy, sketch->question.k) == 0)
            xo_sketch_set(sketch, cell, needy);
    }
}

/* Each stone that is not pinned has the same chance to go. */
static void erase_surplus(xo_sketch *sketch, int player)
{
    xo_question q = sketch->question;
    int loose =
        (player == XO_WINNER ? (q.t - 1) / 2 - (q.k - 1) : q.t / 2) - sketch->missing[player];
    for (int cell = 0; sketch->missing[player] < 0; cell++)
        if (sketch->owners[cell] == player && !sketch->pinned[cell] &&
            xo_random_below(&sketch->random, loose--) < -sketch->missing[player])
            xo_sketch_set(sketch, cell, XO_FREE);
}

bool xo_sketch_settle(xo_sketch *sketch)
{
    even_out(sketch);
    if (sketch->missing[XO_WINNER] > 0 || sketch->missing[XO_LOSER] > 0)
        return false;
    erase_surplus(sketch, XO_WINNER);
    erase_surplus(sketch, XO_LOSER);
    return true;
}
