#ifndef XO_ANSWER_TEXT_H
#define XO_ANSWER_TEXT_H

#include "buffer.h"
#include "certificate.h"

/* The forgotten game's output: the board and the last move of a won game, or "nemoguce". */
void xo_put_answer(xo_buffer *out, const xo_claim *answer);

#endif
