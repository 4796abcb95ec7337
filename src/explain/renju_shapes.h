/* What a player would call the stones in one direction through a move of X's: a three or a four,
 * whether real or false. For explanations only: it decides nothing. */
#ifndef XO_RENJU_SHAPES_H
#define XO_RENJU_SHAPES_H

#include "renju.h"

typedef enum {
    XO_SHAPE_NONE,
    XO_SHAPE_THREE, /* XXX or XX.X, with a free cell on both sides */
    XO_SHAPE_FOUR,  /* one more stone makes a run of five or more */
    XO_SHAPE_FIVE,
    XO_SHAPE_OVERLINE
} xo_shape_kind;

typedef enum {
    XO_MAKES_FIVE,
    XO_MAKES_OVERLINE,
    XO_MAKES_STRAIGHT_FOUR,
    XO_MAKES_CLOSED_FOUR,   /* `end` holds an O, or is off the board */
    XO_MAKES_OVERLONG_FOUR, /* a stone on `end` would then make six or more */
} xo_growth;

/* A free cell that would lengthen a three or a four, and what it would make in that direction. */
typedef struct {
    xo_cell cell;
    xo_growth makes;
    xo_cell end;
} xo_gap;

typedef struct {
    xo_shape_kind kind;
    xo_cell from, to; /* its first and last stones */
    int run;          /* the unbroken stones through the move */
    int gap_count;
    xo_gap gaps[2];
} xo_shape;

/* The cell holds X's stone. */
xo_shape xo_shape_through(xo_position position, xo_cell cell, xo_cell step);

/* As the rule counts them: one for each cell that makes five, but one for a straight four. */
int xo_real_fours(const xo_shape *shape);
/* The same, if a cell that makes six or more counted too. */
int xo_seeming_fours(const xo_shape *shape);

#endif
