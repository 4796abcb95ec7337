#ifndef XO_GAME_CHECK_H
#define XO_GAME_CHECK_H

#include "claim.h"
#include "grid.h"

typedef enum {
    XO_GAME_UNCHECKED, /* it is outside the limits */
    XO_GAME_HOLDS,
    XO_GAME_WRONG_LENGTH,
    XO_GAME_OFF_BOARD,
    XO_GAME_OCCUPIED,
    XO_GAME_EARLY_LINE,
    XO_GAME_NO_FINAL_LINE,
    XO_GAME_WRONG_RESULT,
    XO_GAME_BOARD_MISMATCH
} xo_game_code;

typedef struct {
    xo_game_code code;
    int move;     /* at fault, from 1, or 0 */
    xo_cell cell; /* of that move, or where the board differs */
    char stone;   /* what the moves leave where the board differs */

    int played;       /* the moves made before the replay stopped, as in xo_stop */
    xo_result result; /* of the position after them */
    xo_line line;     /* one that the last of them made */
} xo_game_finding;

/* `grid` is xo_grid_squares zeroed squares, and is left so. */
xo_game_finding xo_check_game(const xo_game *game, xo_square *grid);

#endif
