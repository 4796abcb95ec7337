/* A bounded search for a game under any rule. Finding none proves nothing. */
#ifndef XO_GAME_SEARCH_H
#define XO_GAME_SEARCH_H

#include "play.h"

/* A move costs about K, so the search takes no question whose T times K is larger. */
enum { XO_MOST_SEARCH_WORK = 5000000 };

typedef struct {
    int t;        /* at most the number of cells */
    bool draw;    /* move t makes no line. Otherwise it makes the first */
    bool careful; /* nobody passes up a win in one, or fails to stop one that can be stopped */
} xo_goal;

typedef enum { XO_SEARCH_GIVES_UP, XO_SEARCH_FINDS, XO_SEARCH_LACKS_MEMORY } xo_search_outcome;

/* Starts from an empty board, and leaves the game on it if it finds one. The steps are counted and
 * not timed, so a seed gives the same game on every machine. */
xo_search_outcome xo_search(xo_play *play, xo_goal goal, uint64_t seed);

#endif
