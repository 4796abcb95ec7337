/* Facts about a move. One that all the failing games share is likely to point at the fault. */
#ifndef XO_TRAITS_H
#define XO_TRAITS_H

#include "buffer.h"
#include "ruling.h"

/* A bit for each. */
unsigned xo_traits_of(const xo_ruling *ruling, int move);

enum { XO_MOST_TRAITS = 32 };

/* Which traits go together in the games that were sent. Starts zeroed. */
typedef struct {
    unsigned lacked;                      /* by some game */
    unsigned lacked_with[XO_MOST_TRAITS]; /* by some game that has this one */
} xo_trait_census;

void xo_count_traits(xo_trait_census *census, unsigned traits);

/* Those that tell something: neither true of every game, nor following from an earlier one. */
unsigned xo_telling_traits(const xo_trait_census *census, unsigned traits);

/* Such as "O makes the move, and the line is vertical". */
void xo_put_traits(xo_buffer *out, unsigned traits);

#endif
