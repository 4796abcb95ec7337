/* What renju makes of a move of Black's, who is X. docs/rules.md states the rule. */
#ifndef XO_RENJU_H
#define XO_RENJU_H

#include "grid.h"
#include "position.h"

/* Whether a three is real depends on whether another move would be a foul, and so on, and in a
 * contrived position that takes exponential time. So a game may ask about this many such moves, and
 * this many more for each move of its own, nested no deeper than this. */
enum { XO_FOUL_BUDGET = 100000, XO_FOUL_BUDGET_PER_MOVE = 10, XO_FOUL_DEPTH = 200 };

typedef enum {
    XO_MOVE_UNDECIDED, /* within the budget */
    XO_MOVE_PLAIN,
    XO_MOVE_FIVE,
    XO_MOVE_OVERLINE,
    XO_MOVE_DOUBLE_FOUR,
    XO_MOVE_DOUBLE_THREE
} xo_renju_kind;

typedef struct {
    xo_renju_kind kind;
    int line_count; /* of a foul: the stones that make it, from first to last in each direction */
    xo_line lines[XO_DIRECTIONS];
} xo_renju_move;

static inline bool xo_is_foul(xo_renju_kind kind)
{
    return kind == XO_MOVE_OVERLINE || kind == XO_MOVE_DOUBLE_FOUR || kind == XO_MOVE_DOUBLE_THREE;
}

/* The cell is free, and the position is left as it was. `budget` is what the game has left. */
xo_renju_move xo_judge_black(xo_position position, xo_cell cell, int64_t *budget);

#endif
