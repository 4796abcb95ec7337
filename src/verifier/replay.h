/* Runs the kernel on a game's moves, and says where they lead. */
#ifndef XO_REPLAY_H
#define XO_REPLAY_H

#include "certificate.h"
#include "kernel.h"

typedef struct {
    xo_cell from, to;
    int length; /* 0 if there is no line */
} xo_line;

typedef struct {
    xo_ending ending;
    int played;       /* as in xo_stop */
    xo_result result; /* of the position after those moves */
    char *board;      /* that position */
    xo_line line;     /* one that the last of those moves made */
} xo_replay;

/* Uses the game's size, K, rule and moves, which are within the limits, and none of its claims.
 * False if memory runs out. */
bool xo_replay_init(xo_replay *replay, const xo_certificate *game);
void xo_replay_destroy(xo_replay *replay);

/* 'X' or 'O', for a move counted from 1. */
static inline char xo_mover(int move)
{
    return move % 2 == 1 ? 'X' : 'O';
}

#endif
