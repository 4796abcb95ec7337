#ifndef XO_CONSTRUCT_H
#define XO_CONSTRUCT_H

#include "certificate.h"

/* Writes the t moves of a game, for a question that has one. `scratch` is rows * cols bytes. */
void xo_construct(xo_question question, char *scratch, xo_cell *moves);

#endif
