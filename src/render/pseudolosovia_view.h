/* What a picture of a lookup shows, in any format. */
#ifndef XO_PSEUDOLOSOVIA_VIEW_H
#define XO_PSEUDOLOSOVIA_VIEW_H

#include "buffer.h"
#include "certificate.h"

typedef struct {
    bool has_game; /* false if the lookup is unknown, or cites no game of the archive */
    xo_bits board;
    int move_on[XO_MAX_CELLS]; /* the move that took each cell, from 1 */
    char caption[160];
} xo_lookup_view;

xo_lookup_view xo_view_lookup(const xo_archive *archive, const xo_lookup *lookup);

/* The game's move order, its board, the shift and the query, side by side as text. */
void xo_put_lookup_text(xo_buffer *out, const xo_archive *archive, const xo_lookup *lookup,
                        size_t number);

#endif
