/* Inputs whose answers depend on extreme matches, which random ones seldom hold. */
#ifndef XO_EXTREME_ARCHIVES_H
#define XO_EXTREME_ARCHIVES_H

#include "buffer.h"
#include "extreme_matches.h"

typedef struct {
    xo_extreme kind;
    int parity;    /* of the number of cells: the input has a test for each such shape */
    bool plays_on; /* past the last new board, so that a solution has games to skip */
} xo_extreme_plan;

void xo_write_extreme_archives(xo_extreme_plan plan, uint64_t seed, xo_buffer *input);

#endif
