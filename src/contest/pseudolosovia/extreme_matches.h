/* Finds the matches that are extreme for a board's shape, by drawing strategies until one is. So
 * each such match is as likely as any other, and a seed chooses among them. */
#ifndef XO_EXTREME_MATCHES_H
#define XO_EXTREME_MATCHES_H

#include "batch.h"
#include "random.h"

/* A game's state is the two values of x and who starts. A match's states repeat in a cycle, after
 * a lead-in of games whose states never come back. */
typedef enum {
    XO_LATEST_BOARD,  /* the latest new board, after the longest lead-in and in the longest cycle */
    XO_LONGEST_CYCLE, /* the longest cycle with no lead-in, and the latest new board in that */
    XO_OTHER_STARTER, /* for odd boards: both x come back with the other starter, as late as can be
                       */
    XO_SYMMETRIES     /* one game for each set of shifts that can leave a full board as it is */
} xo_extreme;

enum { XO_MOST_STATES = 45, XO_MOST_SYMMETRIES = 13 };

/* Returns how many matches it found: one, or more for XO_SYMMETRIES. Each ends with its last new
 * board. */
size_t xo_find_extreme_matches(const xo_shape *shape, xo_extreme kind, xo_random *random,
                               xo_match matches[XO_MOST_SYMMETRIES]);

/* Lists a board's shifts, one for each cell, with the board itself first. */
void xo_list_shifts(const xo_shape *shape, xo_bits board, xo_bits shifts[XO_MAX_CELLS]);

#endif
