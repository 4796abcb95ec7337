#ifndef XO_VARY_H
#define XO_VARY_H

#include "certificate.h"

/* Replaces the t moves of a game by those of another for the same question, which the seed chooses.
 * False if memory runs out. */
bool xo_vary(xo_question question, uint64_t seed, xo_cell *moves);

#endif
