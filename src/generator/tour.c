#include "tour.h"

#include <stdlib.h>

enum {
    RECENT_CELLS = 5,
    /* The winner's last moves before the final one go to the line, so that a threat is not left
     * standing for most of the game. */
    CLOSING_MOVES = 2
};

bool xo_tour_init(xo_tour *tour, xo_placement *placement)
{
    size_t size = (size_t)placement->size;
    *tour = (xo_tour){.placement = placement,
                      .cells = malloc(size * sizeof *tour->cells),
                      .frontier = malloc(size * sizeof *tour->frontier),
                      .reached = malloc(size * sizeof *tour->reached)};
    return tour->cells && tour->frontier && tour->reached;
}

void xo_tour_destroy(xo_tour *tour)
{
    free(tour->cells);
    free(tour->frontier);
    free(tour->reached);
}

/* Without a branch, which could not be predicted. The border leaves room for the spare write. */
static void reach(xo_tour *tour, int cell)
{
    tour->frontier[tour->frontier_length] = cell;
    tour->frontier_length += !tour->reached[cell];
    tour->reached[cell] = true;
}

void xo_tour_start(xo_tour *tour)
{
    const xo_placement *placement = tour->placement;
    const unsigned char *owners = placement->owners;
    bool *reached = tour->reached;
    for (int cell = 0, size = placement->size; cell < size; cell++)
        reached[cell] = owners[cell] == XO_WALL;
    reached[placement->last] = false;
    tour->length = tour->frontier_length = 0;
    for (int i = 0; i < placement->question.k; i++)
        reach(tour, placement->line_start + i * placement->line_step);
}

static void extend(xo_tour *tour)
{
    xo_placement *placement = tour->placement;
    int choices = tour->frontier_length;
    if (xo_random_below(&placement->random, 3) == 0 && choices > RECENT_CELLS)
        choices = RECENT_CELLS;
    /* The older of two, so that the stones stay close together. */
    int one = xo_random_below(&placement->random, choices),
        other = xo_random_below(&placement->random, choices);
    int top = --tour->frontier_length, chosen = top - (one > other ? one : other);
    int cell = tour->cells[tour->length++] = tour->frontier[chosen];
    tour->frontier[chosen] = tour->frontier[top];
    /* Starting from a random side, so that "recent" favours no direction. */
    int first = xo_random_below(&placement->random, XO_PLACEMENT_DIRECTIONS);
    for (int i = first; i < first + XO_PLACEMENT_DIRECTIONS; i++) {
        reach(tour, cell - placement->steps[i % XO_PLACEMENT_DIRECTIONS]);
        reach(tour, cell + placement->steps[i % XO_PLACEMENT_DIRECTIONS]);
    }
}

int xo_tour_cell(xo_tour *tour, int place)
{
    while (tour->length <= place)
        extend(tour);
    return tour->cells[place];
}

static void play(xo_placement *placement, int cell, xo_cell *move)
{
    *move = (xo_cell){cell / placement->width, cell % placement->width};
    placement->owners[cell] = XO_FREE;
}

void xo_tour_play(xo_tour *tour, xo_cell *moves)
{
    xo_placement *placement = tour->placement;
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
        int cell = xo_tour_cell(tour, place), owner = placement->owners[cell];
        if (owner <= XO_LOSER) {
            play(placement, cell, &moves[next[owner]]);
            next[owner] += 2;
            left--;
        }
    }
}
