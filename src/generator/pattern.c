#include "pattern.h"

/* The board as lanes, which are its rows or its columns. */
typedef struct {
    int count, length;
    int first_cell, across, along;
} lanes;

static lanes choose_lanes(xo_placement *placement)
{
    int rows = placement->question.rows, cols = placement->question.cols;
    int corner = xo_placement_cell(placement, 0, 0);
    if (xo_random_below(&placement->random, 2) == 0)
        return (lanes){rows, cols, corner, placement->width, 1};
    return (lanes){cols, rows, corner, 1, placement->width};
}

/* Gives the players `run` cells each in turn, as if `phase` cells came first. */
static void fill_lane(xo_placement *placement, lanes board, int lane, int run, int phase)
{
    int cell = board.first_cell + lane * board.across;
    for (int i = phase; i < phase + board.length; i++, cell += board.along)
        xo_placement_set(placement, cell, i & run ? XO_LOSER : XO_WINNER);
}

/* K = 2: every other lane. If their number is even, one gap is two lanes wide. */
static void lay_stripes(xo_placement *placement, lanes board)
{
    int stripes = (board.count + 1) / 2;
    int wide_gap =
        board.count % 2 == 0 ? xo_random_below(&placement->random, stripes + 1) : stripes;
    /* In a lane of odd length the first player gets one more, so each starts half of the lanes. */
    int loser_starts = (stripes + 1 - placement->question.t % 2) / 2;
    for (int i = 0; i < stripes; i++) {
        int phase = xo_random_below(&placement->random, stripes - i) < loser_starts;
        loser_starts -= phase;
        fill_lane(placement, board, 2 * i + (i >= wide_gap), 1, phase);
    }
}

/* K = 3: pairs along each lane, and each lane the opposite of the one before. */
static void lay_pairs(xo_placement *placement, lanes board)
{
    int phase = xo_random_below(&placement->random, 4);
    for (int lane = 0; lane < board.count; lane++)
        fill_lane(placement, board, lane, 2, phase + 2 * lane);
}

static bool choose_last_move(xo_placement *placement)
{
    enum { TRIES = 32 };
    int k = placement->question.k, wanted = k == 2 ? XO_FREE : XO_LOSER;
    for (int i = 0; i < TRIES; i++) {
        int cell = xo_random_below(&placement->random, placement->size);
        if (placement->owners[cell] == wanted &&
            xo_placement_lines(placement, cell, XO_WINNER, k) > 0) {
            xo_placement_pin_line_through(placement, cell);
            return true;
        }
    }
    return false;
}

bool xo_lay_pattern(xo_placement *placement)
{
    xo_placement_clear(placement);
    lanes board = choose_lanes(placement);
    (placement->question.k == 2 ? lay_stripes : lay_pairs)(placement, board);
    return choose_last_move(placement) && xo_placement_settle(placement);
}
