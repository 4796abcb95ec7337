#ifndef XO_GAME_CHECK_H
#define XO_GAME_CHECK_H

#include "restrictions.h"

typedef enum {
    XO_GAME_UNCHECKED,   /* it is outside the limits */
    XO_GAME_PAST_BUDGET, /* of the test for a foul, and so neither true nor false to us */
    XO_GAME_HOLDS,
    XO_GAME_WRONG_LENGTH,
    XO_GAME_OFF_BOARD,
    XO_GAME_OCCUPIED,
    XO_GAME_FLOATING,
    XO_GAME_EARLY_LINE,
    XO_GAME_EARLY_FOUL,
    XO_GAME_NO_FINAL_LINE,
    XO_GAME_WRONG_RESULT,
    XO_GAME_BOARD_MISMATCH
} xo_game_code;

typedef struct {
    xo_game_code code;
    int move;     /* at fault, from 1, or 0 */
    xo_cell cell; /* of that move, or where the board differs */
    char stone;   /* what the moves leave where the board differs */

    int played;         /* the moves made before the replay stopped, as in xo_stop */
    xo_result result;   /* of the position after them */
    xo_line line;       /* one that the last of them made */
    xo_renju_move foul; /* the last of them, if xo_is_foul, or else a move on `block` */
    xo_cell block;      /* as in xo_breach */
} xo_game_finding;

/* `grid` is xo_grid_squares zeroed squares, and `stones` as many zeroed bytes. Both are left so. */
xo_game_finding xo_check_game(const xo_game *game, xo_square *grid, char *stones);

#endif
