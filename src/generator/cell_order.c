#include "cell_order.h"

#include <stdlib.h>

enum {
    RECENT_CELLS = 5,
    /* The winner's last moves before the final one go to the line, so that a threat is not left
     * standing for most of the game. */
    CLOSING_MOVES = 2
};

bool xo_cell_order_init(xo_cell_order *order, xo_placement *placement)
{
    size_t size = (size_t)placement->size;
    *order = (xo_cell_order){.placement = placement,
                             .cells = malloc(size * sizeof *order->cells),
                             .frontier = malloc(size * sizeof *order->frontier),
                             .reached = malloc(size * sizeof *order->reached)};
    return order->cells && order->frontier && order->reached;
}

void xo_cell_order_destroy(xo_cell_order *order)
{
    free(order->cells);
    free(order->frontier);
    free(order->reached);
}

/* Without a branch, which could not be predicted. The border leaves room for the spare write. */
static void reach(xo_cell_order *order, int cell)
{
    order->frontier[order->frontier_length] = cell;
    order->frontier_length += !order->reached[cell];
    order->reached[cell] = true;
}

void xo_cell_order_start(xo_cell_order *order)
{
    const xo_placement *placement = order->placement;
    const unsigned char *owners = placement->owners;
    bool *reached = order->reached;
    for (int cell = 0, size = placement->size; cell < size; cell++)
        reached[cell] = owners[cell] == XO_WALL;
    reached[placement->last] = false;
    order->length = order->frontier_length = 0;
    for (int i = 0; i < placement->question.k; i++)
        reach(order, placement->line_start + i * placement->line_step);
}

static void extend(xo_cell_order *order)
{
    xo_placement *placement = order->placement;
    int choices = order->frontier_length;
    if (xo_random_below(&placement->random, 3) == 0 && choices > RECENT_CELLS)
        choices = RECENT_CELLS;
    /* The older of two, so that the stones stay close together. */
    int one = xo_random_below(&placement->random, choices),
        other = xo_random_below(&placement->random, choices);
    int top = --order->frontier_length, chosen = top - (one > other ? one : other);
    int cell = order->cells[order->length++] = order->frontier[chosen];
    order->frontier[chosen] = order->frontier[top];
    /* Starting from a random side, so that "recent" favours no direction. */
    int first = xo_random_below(&placement->random, XO_PLACEMENT_DIRECTIONS);
    for (int i = first; i < first + XO_PLACEMENT_DIRECTIONS; i++) {
        reach(order, cell - placement->steps[i % XO_PLACEMENT_DIRECTIONS]);
        reach(order, cell + placement->steps[i % XO_PLACEMENT_DIRECTIONS]);
    }
}

int xo_cell_order_at(xo_cell_order *order, int place)
{
    while (order->length <= place)
        extend(order);
    return order->cells[place];
}

static void play(xo_placement *placement, int cell, xo_cell *move)
{
    *move = (xo_cell){cell / placement->width, cell % placement->width};
    placement->owners[cell] = XO_FREE;
}

void xo_cell_order_play(xo_cell_order *order, xo_cell *moves)
{
    xo_placement *placement = order->placement;
    int k = placement->question.k, end = placement->question.t - 1;
    play(placement, placement->last, &moves[end]);
    for (int closing = 0; closing < CLOSING_MOVES && closing < k - 1;) {
        int cell =
            placement->line_start + xo_random_below(&placement->random, k) * placement->line_step;
        if (placement->owners[cell] == XO_WINNER)
            play(placement, cell, &moves[end - 2 * ++closing]);
    }
    int next[2] = {[XO_WINNER] = end % 2, [XO_LOSER] = 1 - end % 2};
    int left = end - (k - 1 < CLOSING_MOVES ? k - 1 : CLOSING_MOVES);
    for (int place = 0; left > 0; place++) {
        int cell = xo_cell_order_at(order, place), owner = placement->owners[cell];
        if (owner <= XO_LOSER) {
            play(placement, cell, &moves[next[owner]]);
            next[owner] += 2;
            left--;
        }
    }
}
