#ifndef XO_ANSWER_PICTURE_H
#define XO_ANSWER_PICTURE_H

#include "buffer.h"
#include "source.h"

/* The forgotten game's `draw_answer`: see xo_problem. */
void xo_draw_forgotten_answer(xo_source input, xo_source output, xo_buffer *picture);

#endif
