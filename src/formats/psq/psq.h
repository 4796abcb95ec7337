/* PSQ, the format of Piskvork and Gomocup. */
#ifndef XO_PSQ_H
#define XO_PSQ_H

#include "records/record.h"

#define XO_PSQ_MARK "Piskvorky"

/* Reads one game, up to the end of the text or the next game's header. */
bool xo_psq_read(xo_input *input, xo_record *record, bool *lost, xo_report *report);

/* Whether a game starts here. */
bool xo_psq_starts(xo_input *input);

/* A stricter test, for the middle of a line: the header as far as the 'x' of its size. */
bool xo_psq_header_at(xo_input *input, size_t offset);

/* Whether a line would be read as a player's name. */
bool xo_psq_is_name(const char *at, const char *end);

bool xo_psq_write(xo_buffer *out, const xo_certificate *certificate, xo_buffer *notes,
                  xo_report *fault);

#endif
