/* A contestant's answer to the forgotten game: a final board and a last move, or "impossible". */
#ifndef XO_ANSWER_CHECK_H
#define XO_ANSWER_CHECK_H

#include "existence.h"
#include "grid.h"

typedef struct {
    int n, k, t; /* the board is n by n, and the rule freestyle */
    bool impossible;
    char *board;
    xo_cell last;
} xo_answer;

typedef enum {
    /* The question is outside 2 <= k <= n <= XO_MAX_SIDE, 1 <= t <= n * n, or the board has a byte
     * other than 'X', 'O' and '.'. */
    XO_ANSWER_UNCHECKED,
    XO_ANSWER_HOLDS,
    XO_ANSWER_GAME_EXISTS,
    XO_ANSWER_WRONG_COUNTS,
    XO_ANSWER_OFF_BOARD,
    XO_ANSWER_WRONG_STONE, /* on the last move's cell */
    XO_ANSWER_EARLY_LINE,
    XO_ANSWER_NO_FINAL_LINE
} xo_answer_code;

typedef struct {
    xo_answer_code code;
    int crosses, noughts; /* if the counts are wrong */
    xo_line line;
} xo_answer_finding;

/* `grid` is xo_grid_squares zeroed squares. If a board holds, `moves` gets its game's t moves. */
xo_answer_finding xo_check_answer(xo_answer answer, xo_cell *moves, xo_square *grid);

#endif
