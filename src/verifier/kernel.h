/* The replay kernel: the one place that decides whether moves are legal and make a line. */
#ifndef XO_KERNEL_H
#define XO_KERNEL_H

#include <stdbool.h>
#include <stdint.h>

#include "cell.h"

enum { XO_PLAYERS = 2, XO_DIRECTIONS = 4 };

typedef struct {
    int rows, cols, k;
    bool exact; /* only a run of exactly k is a line */
    bool shuts; /* a run of exactly k is none if the other player closes both its ends */
} xo_rules;

/* run[player][direction] is 0 unless that player's stone is here. At either end of a run of stones
 * it is the run's length. */
typedef struct {
    uint16_t run[XO_PLAYERS][XO_DIRECTIONS];
} xo_square;

typedef enum {
    XO_ENDS_OFF_BOARD,
    XO_ENDS_OCCUPIED,
    XO_ENDS_EARLY_LINE,
    XO_ENDS_NO_LINE,
    XO_ENDS_WIN
} xo_ending;

typedef struct {
    xo_ending ending;
    int played; /* stones placed: an illegal move is not one, a move that makes a line is */
} xo_stop;

/* Plays `moves` in turn, X first, until one is illegal or makes a line. `grid` is
 * (rows + 2) * (cols + 2) zeroed squares: the board, with an empty border to end every run. */
xo_stop xo_kernel_replay(xo_rules rules, const xo_cell *moves, int count, xo_square *grid);

#endif
