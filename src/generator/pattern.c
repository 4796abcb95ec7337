#include "pattern.h"

/* The board as lanes, which are its rows or its columns. */
typedef struct {
    int count, length;
    int first_cell, across, along;
} lanes;

static lanes choose_lanes(xo_sketch *sketch)
{
    int rows = sketch->question.rows, cols = sketch->question.cols;
    int corner = xo_sketch_cell(sketch, 0, 0);
    if (xo_random_below(&sketch->random, 2) == 0)
        return (lanes){rows, cols, corner, sketch->width, 1};
    return (lanes){cols, rows, corner, 1, sketch->width};
}

/* Gives the players `run` cells each in turn, as if `phase` cells came first. */
static void fill_lane(xo_sketch *sketch, lanes board, int lane, int run, int phase)
{
    int cell = board.first_cell + lane * board.across;
    for (int i = phase; i < phase + board.length; i++, cell += board.along)
        xo_sketch_set(sketch, cell, i & run ? XO_LOSER : XO_WINNER);
}

/* K = 2: every other lane. If their number is even, one gap is two lanes wide. */
static void lay_stripes(xo_sketch *sketch, lanes board)
{
    int stripes = (board.count + 1) / 2;
    int wide_gap = board.count % 2 == 0 ? xo_random_below(&sketch->random, stripes + 1) : stripes;
    /* In a lane of odd length the first player gets one more, so each starts half of the lanes. */
    int loser_starts = (stripes + 1 - sketch->question.t % 2) / 2;
    for (int i = 0; i < stripes; i++) {
        int phase = xo_random_below(&sketch->random, stripes - i) < loser_starts;
        loser_starts -= phase;
        fill_lane(sketch, board, 2 * i + (i >= wide_gap), 1, phase);
    }
}

/* K = 3: pairs along each lane, and each lane the opposite of the one before. */
static void lay_pairs(xo_sketch *sketch, lanes board)
{
    int phase = xo_random_below(&sketch->random, 4);
    for (int lane = 0; lane < board.count; lane++)
        fill_lane(sketch, board, lane, 2, phase + 2 * lane);
}

static bool choose_last_move(xo_sketch *sketch)
{
    enum { TRIES = 32 };
    int k = sketch->question.k, wanted = k == 2 ? XO_FREE : XO_LOSER;
    for (int i = 0; i < TRIES; i++) {
        int cell = xo_random_below(&sketch->random, sketch->size);
        if (sketch->owners[cell] == wanted && xo_sketch_lines(sketch, cell, XO_WINNER, k) > 0) {
            xo_sketch_pin_line_through(sketch, cell);
            return true;
        }
    }
    return false;
}

bool xo_lay_pattern(xo_sketch *sketch)
{
    xo_sketch_clear(sketch);
    lanes board = choose_lanes(sketch);
    (sketch->question.k == 2 ? lay_stripes : lay_pairs)(sketch, board);
    return choose_last_move(sketch) && xo_sketch_settle(sketch);
}
