/* Why a referee gave no answer that could be read. */
#ifndef XO_BREAKDOWN_H
#define XO_BREAKDOWN_H

#include "dialogue.h"
#include "exchange.h"

/* How long an answer may take. */
double xo_seconds_for(int moves);

/* Writes one line, and returns the name of that kind of failure. It ends the dialogue, since what
 * the command does then tells one cause from another. */
const char *xo_describe_breakdown(xo_buffer *out, xo_dialogue *dialogue, const xo_ruling *game,
                                  xo_dialogue_outcome reply, xo_checked_words words);

#endif
