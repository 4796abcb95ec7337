/* PSQ, the format of Piskvork and Gomocup. */
#ifndef XO_PSQ_H
#define XO_PSQ_H

#include "input.h"
#include "record.h"

#define XO_PSQ_MARK "Piskvorky"

/* Reads one game, up to the end of the text or the next game's header. */
bool xo_psq_read(xo_input *input, xo_record *record, xo_report *report);

/* Whether a game starts here. */
bool xo_psq_starts(xo_input *input);

/* For a verified game with K = 5. */
void xo_put_psq(xo_buffer *out, const xo_certificate *game);

#endif
