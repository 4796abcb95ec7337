#ifndef XO_STONE_RUN_H
#define XO_STONE_RUN_H

#include "position.h"

/* How many such stones follow the cell, going forward by `step` or, if `way` is -1, back. */
static inline int xo_stones_beyond(xo_position position, xo_cell cell, xo_cell step, int way,
                                   char stone)
{
    int next = way;
    //@ LOOP_stones_beyond
    while (xo_stone_at(position, xo_stepped(cell, step, next)) == stone)
        next += way;
    return (next > 0 ? next : -next) - 1;
}

#endif
