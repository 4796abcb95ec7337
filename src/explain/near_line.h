/* A run of K or more that is no line under the game's rule. For explanations only. */
#ifndef XO_NEAR_LINE_H
#define XO_NEAR_LINE_H

#include "buffer.h"
#include "cell_names.h"
#include "claim.h"
#include "grid.h"
#include "position.h"

typedef struct {
    xo_line run;  /* its length is 0 if there is none */
    bool is_shut; /* by these two stones; or else it is too long */
    xo_cell ends[2];
} xo_near_line;

/* In one direction through a stone. An overline that is a foul is none. */
xo_near_line xo_near_line_through(const xo_game *game, xo_position position, xo_cell cell,
                                  xo_cell step);

/* A sentence on a line of its own. */
void xo_put_near_line(xo_buffer *out, const xo_near_line *near, int k, xo_naming naming);

#endif
