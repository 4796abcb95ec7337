/* Takes a board's stones back, one player's and then the other's, until none is left. */
#ifndef XO_ORDER_SEARCH_H
#define XO_ORDER_SEARCH_H

#include "position_set.h"
#include "take_back.h"

/* In place of a last move: any stone after which the game could go on. */
enum { XO_ANY_QUIET_MOVE = 0 };

/* How far the choice of one move has come. */
typedef struct {
    int cell;            /* the latest that was tried */
    int involved_before; /* the count when this pass over the stones began */
    bool is_whole_pass, has_tried_bystander;
} xo_order_choice;

typedef struct {
    xo_play *play;
    int stones, left;
    int *next, *previous;     /* a ring of each player's stones. Its head is the player's number */
    xo_order_choice *choices; /* by the move's number, from 1 */
    xo_refusals refusals;
    xo_position_key key;
    xo_position_set dead_ends;
    long steps;
} xo_order_search;

typedef enum {
    XO_SEARCH_LACKS_MEMORY,
    XO_SEARCH_FINDS, /* `choices` has the moves, and the board is empty */
    XO_SEARCH_RULES_OUT,
    XO_SEARCH_GIVES_UP
} xo_order_search_end;

/* For a board whose counts of stones fit. False if memory runs out. Destroy it in either case. */
bool xo_order_search_init(xo_order_search *search, xo_play *play, int stones);
void xo_order_search_destroy(xo_order_search *search);

/* Looks for an order that ends in one of these moves. None may leave a run that ends the game. */
xo_order_search_end xo_search_orders(xo_order_search *search, const int *lasts, int count);

/* After that last move has been ruled out: takes stones back until it is stuck, and stays there. */
void xo_go_to_dead_end(xo_order_search *search, int last);

#endif
