/* Three methods, from the most varied to the one that can't fail. Each has a fixed amount of work,
 * so no input stalls, and no result depends on the machine's speed. */
#include "vary.h"

#include <stdlib.h>

#include "grow.h"
#include "pattern.h"

enum { SMALL_BOARD = 64, SPARE_STEPS = 3000, PATTERN_TRIES = 16 };

/* Past these shares of the cells, growing fails on all but small or narrow boards. */
static bool too_crowded_to_grow(xo_question q)
{
    int cells = q.rows * q.cols, short_side = q.rows < q.cols ? q.rows : q.cols;
    int percent = q.k == 2 ? 46 : q.k == 3 ? 85 : 100;
    return cells > SMALL_BOARD && short_side > 4 && (q.t - 1) * 100 > percent * cells;
}

static bool try_growing(xo_cell_order *order, int *holes)
{
    xo_question q = order->placement->question;
    int cells = q.rows * q.cols, budget = (q.k <= 3 ? cells : 6 * cells) + SPARE_STEPS;
    while (budget > 0 && !too_crowded_to_grow(q)) {
        /* On a small board the line may be badly placed, so one try doesn't get all the steps. */
        int steps = 4 * cells + 100 < budget ? 4 * cells + 100 : budget;
        budget -= steps + cells;
        if (xo_grow(order, holes, steps))
            return true;
    }
    return false;
}

static bool try_patterns(xo_placement *placement)
{
    for (int i = 0; placement->question.k <= 3 && i < PATTERN_TRIES; i++)
        if (xo_lay_pattern(placement))
            return true;
    return false;
}

static void reflect_game(xo_placement *placement, const xo_cell *moves)
{
    xo_question q = placement->question;
    int flips = xo_random_below(&placement->random, 8);
    bool transposed = (flips & 4) && q.rows == q.cols;
    xo_placement_clear(placement);
    for (int i = 0; i < q.t; i++) {
        xo_cell move = transposed ? (xo_cell){moves[i].col, moves[i].row} : moves[i];
        int cell = xo_placement_cell(placement, flips & 1 ? q.rows - move.row : move.row - 1,
                                     flips & 2 ? q.cols - move.col : move.col - 1);
        if (i == q.t - 1)
            xo_placement_pin_line_through(placement, cell);
        else
            xo_placement_set(placement, cell, (q.t - i) % 2 == 1 ? XO_WINNER : XO_LOSER);
    }
}

static void arrange(xo_cell_order *order, int *holes, const xo_cell *moves)
{
    if (try_growing(order, holes))
        return;
    if (!try_patterns(order->placement))
        reflect_game(order->placement, moves);
    xo_cell_order_start(order);
}

bool xo_vary(xo_question question, uint64_t seed, xo_cell *moves)
{
    xo_placement placement;
    xo_cell_order order = {0};
    bool ready =
        xo_placement_init(&placement, question, seed) && xo_cell_order_init(&order, &placement);
    int *holes = malloc((size_t)placement.size * sizeof *holes);
    ready = ready && holes;
    if (ready) {
        arrange(&order, holes, moves);
        xo_cell_order_play(&order, moves);
    }
    free(holes);
    xo_cell_order_destroy(&order);
    xo_placement_destroy(&placement);
    return ready;
}
