/* What the listed cases share: each builds a drawing row by row, and has it played at some spot. */
#ifndef XO_FIGURE_H
#define XO_FIGURE_H

#include "fouls.h"
#include "maker.h"

/* Clear of the edges, as near to one of them as the drawing can lie, or wherever it falls. */
typedef enum { XO_MIDDLE, XO_TOP, XO_BOTTOM, XO_LEFT, XO_RIGHT, XO_ANYWHERE } xo_spot;

enum { XO_MOST_PROBES = 8 };

/* Black's moves on these cells, one after another from the last move, must each make these shapes.
 * Rows that cross can spoil one another, and a drawing in which they do is passed over. */
typedef struct {
    struct {
        xo_cell at; /* from the last move */
        xo_black_shapes shapes;
    } moves[XO_MOST_PROBES];
    int count;
} xo_probes;

typedef struct {
    xo_spot spot;
    int tries; /* how many drawings to try */
    /* Adds rows to self->drawing, and perhaps probes. `attempt` counts up from 0. */
    void (*draw)(xo_maker *self, const void *what, int attempt, xo_probes *probes);
    const void *what;
    bool in_corner; /* whether it may go to either end of its edge, if it fits nowhere between */
} xo_figure;

void xo_start_listed_case(xo_maker *self, const char *name, int player);
/* Hands over a game that ends in the figure, if it finds one and the figure is not one of those
 * that a large board skips. The result is what the drawn stones alone would give. */
bool xo_make_figure(xo_maker *self, xo_figure figure);
bool xo_end_listed_case(xo_maker *self);

/* Each hands over its games and their counts. False after a fault. */
bool xo_make_rows(xo_maker *self, int player);
bool xo_make_crossings(xo_maker *self); /* for Black, under a rule with fouls */

/* Adds a real three or a four through the last move, on another axis than this. */
void xo_draw_partner(xo_maker *self, int axis, bool four);

#endif
