/* Finds a game that leaves a board, or the reason why none does. */
#ifndef XO_BOARD_ORDER_H
#define XO_BOARD_ORDER_H

#include "certificate.h"

typedef enum {
    XO_ORDER_LACKS_MEMORY,
    XO_ORDER_GIVEN_UP,
    XO_ORDER_FOUND,
    /* No game leaves the board. An ending is a line, or an overline that is a foul. */
    XO_ORDER_FLOATING_STONE,
    XO_ORDER_WRONG_COUNTS,
    XO_ORDER_BOTH_END,        /* each player has an ending */
    XO_ORDER_PLAY_GOES_ON,    /* the player with an ending didn't move last */
    XO_ORDER_NO_SHARED_STONE, /* none lies on all the endings */
    XO_ORDER_ENDING_COVERED,  /* those that do are under others */
    XO_ORDER_ENDED_BEFORE,    /* whichever was last, an ending was there without it */
    XO_ORDER_LAST_NOT_MOVERS, /* these four are about the last move that was given */
    XO_ORDER_LAST_OFF_ENDING,
    XO_ORDER_LAST_COVERED,
    XO_ORDER_LAST_TOO_LATE,
    XO_ORDER_NO_TURNS, /* gravity doesn't let the players alternate */
    XO_ORDER_EARLIER_END
} xo_order_outcome;

typedef struct {
    xo_cell from, to;
    bool is_foul;
} xo_ending_run;

enum { XO_ENDINGS_KEPT = 3 };

typedef struct {
    xo_order_outcome outcome;
    int stones[2], ending_count[2]; /* X's and O's */
    xo_ending_run endings[2][XO_ENDINGS_KEPT];
    int stuck_at;         /* for the last two outcomes: the stones that a dead end has */
    xo_cell_set at_fault; /* the caller frees this, and `moves` */
    xo_cell *moves;       /* one for each stone */
    xo_result result;
} xo_board_order;

/* Reads the game's size, K, rule, gravity and board. `last` is its last move, or NULL. A game with
 * no foul is preferred. */
xo_board_order xo_order_board(const xo_game *game, const xo_cell *last);

#endif
