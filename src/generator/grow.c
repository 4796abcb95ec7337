#include "grow.h"

static void choose_line(xo_placement *placement)
{
    /* In the order of the placement's steps. */
    static const int downs[] = {0, 1, 1, 1}, rights[] = {1, 0, 1, -1};
    xo_question q = placement->question;
    int way = 0, span = q.k - 1;
    do
        way = xo_random_below(&placement->random, XO_PLACEMENT_DIRECTIONS);
    while ((downs[way] && q.k > q.rows) || (rights[way] && q.k > q.cols));
    int row = xo_random_below(&placement->random, q.rows - downs[way] * span);
    int col = xo_random_below(&placement->random, q.cols - (rights[way] ? span : 0));
    int start = xo_placement_cell(placement, row, rights[way] < 0 ? col + span : col);
    int step = placement->steps[way];
    xo_placement_pin_line(placement, start, step,
                          start + xo_random_below(&placement->random, q.k) * step);
}

static int stones_missing(const xo_placement *placement)
{
    return placement->missing[XO_WINNER] + placement->missing[XO_LOSER];
}

/* Places stones in the order of the cells. Returns the number of cells that could take none. */
static int spread(xo_cell_order *order, int *holes)
{
    xo_placement *placement = order->placement;
    xo_question q = placement->question;
    /* Where there is room, nobody is left one stone short of a line: a player would have won. */
    int too_long = q.k >= 5 && q.t <= q.rows * q.cols / 2 ? q.k - 1 : q.k, hole_count = 0;
    for (int place = 0; place < q.rows * q.cols && stones_missing(placement) > 0; place++) {
        int cell = xo_cell_order_at(order, place);
        if (placement->owners[cell] != XO_FREE)
            continue;
        int player = xo_random_below(&placement->random, stones_missing(placement)) >=
                     placement->missing[XO_WINNER];
        if (xo_placement_lines(placement, cell, player, too_long) == 0)
            xo_placement_set(placement, cell, player);
        else if (placement->missing[!player] > 0 &&
                 !xo_placement_lines(placement, cell, !player, too_long))
            xo_placement_set(placement, cell, !player);
        else
            holes[hole_count++] = cell;
    }
    return hole_count;
}

enum { NO_LINE = 0, NEEDS_SEVERAL = -1 };

/* The one stone to take out so that the player may have the cell: NO_LINE if there is no need, and
 * NEEDS_SEVERAL if one is not enough. */
static int stone_in_the_way(xo_placement *placement, int cell, int player)
{
    int blocker = NO_LINE, k = placement->question.k;
    for (int i = 0; i < XO_PLACEMENT_DIRECTIONS; i++) {
        int step = placement->steps[i], before = xo_placement_run(placement, cell, -step, player);
        int after = xo_placement_run(placement, cell, step, player);
        if (before + 1 + after < k)
            continue;
        /* Both parts that remain are shorter than K just for these offsets, one of which is 0. */
        int least = after - (k - 1), most = (k - 1) - before;
        if (blocker != NO_LINE || least == most)
            return NEEDS_SEVERAL;
        int offset = xo_random_between(&placement->random, least, most - 1);
        blocker = cell + (offset < 0 ? offset : offset + 1) * step;
    }
    return placement->pinned[blocker] ? NEEDS_SEVERAL : blocker;
}

/* Takes out a stone beside a hole that may be hemmed in. Returns its cell, or 0. */
static int loosen(xo_placement *placement, int hole)
{
    int way = xo_random_below(&placement->random, 2 * XO_PLACEMENT_DIRECTIONS);
    int cell = hole + (way % 2 ? 1 : -1) * placement->steps[way / 2];
    if (placement->owners[cell] > XO_LOSER || placement->pinned[cell])
        return 0;
    xo_placement_set(placement, cell, XO_FREE);
    return cell;
}

/* Fills holes by force, taking out the stone in the way. A hole so wanders until it finds a place
 * where a stone fits. The players' counts may drift apart. */
static void crowd(xo_placement *placement, int *holes, int hole_count, int steps)
{
    enum { LOOSEN_ODDS = 6 };
    for (; stones_missing(placement) > 0 && steps > 0; steps--) {
        int *hole = &holes[xo_random_below(&placement->random, hole_count)];
        int player = xo_random_below(&placement->random, 2);
        int blocker = stone_in_the_way(placement, *hole, player);
        int other =
            blocker == NO_LINE ? NEEDS_SEVERAL : stone_in_the_way(placement, *hole, !player);
        if (other == NO_LINE || blocker == NEEDS_SEVERAL) {
            player = !player;
            blocker = other;
        }
        if (blocker == NO_LINE) {
            xo_placement_set(placement, *hole, player);
            *hole = holes[--hole_count];
        } else if (xo_random_below(&placement->random, LOOSEN_ODDS) == 0) {
            holes[hole_count] = loosen(placement, *hole);
            hole_count += holes[hole_count] != 0;
        } else if (blocker != NEEDS_SEVERAL) {
            xo_placement_set(placement, *hole, player);
            xo_placement_set(placement, *hole = blocker, XO_FREE);
        }
    }
}

bool xo_grow(xo_cell_order *order, int *holes, int steps)
{
    xo_placement *placement = order->placement;
    xo_placement_clear(placement);
    choose_line(placement);
    xo_cell_order_start(order);
    crowd(placement, holes, spread(order, holes), steps);
    return xo_placement_settle(placement);
}
