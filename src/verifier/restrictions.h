/* What the kernel doesn't know: that under gravity a stone must rest on something, and that a rule
 * may give Black fouls. Either can only end a game sooner than the kernel does. */
#ifndef XO_RESTRICTIONS_H
#define XO_RESTRICTIONS_H

#include "claim.h"
#include "renju.h"

typedef enum {
    XO_BREACH_UNDECIDED, /* the test for a foul ran past its budget */
    XO_BREACH_NONE,
    XO_BREACH_FLOATING,
    XO_BREACH_FOUL
} xo_breach_kind;

typedef struct {
    xo_breach_kind kind;
    int move;           /* from 1 */
    xo_renju_move foul; /* that move's, or else the one that `block` would be */
    /* With no breach: where White would make five and Black, who is to move and has no five to
     * make, may not play. Its row is 0 if there is no such cell. */
    xo_cell block;
} xo_breach;

/* The first breach among the moves that the kernel played. `stones` is a zeroed byte for each cell,
 * and is left so. */
xo_breach xo_find_breach(const xo_game *game, xo_stop stop, char *stones);

#endif
