/* SGF, the Smart Game Format. */
#ifndef XO_SGF_H
#define XO_SGF_H

#include "input.h"
#include "records/record.h"

/* Reads the main line of one game, and steps over its variations. After a fault, `lost` says
 * whether the game's end was not found. */
bool xo_sgf_read(xo_input *input, xo_record *record, bool *lost, xo_report *report);

/* The `resumes` of the format. It tells a game from a variation of the broken one. */
bool xo_sgf_resumes(xo_input *input, int previous, xo_loss *loss);

/* Consumes the text up to a game, or to anything that looks like a piece of one. Returns the number
 * of its bytes that aren't white space. */
size_t xo_sgf_pass_over(xo_input *input);

bool xo_sgf_write(xo_buffer *out, const xo_certificate *certificate, xo_buffer *notes,
                  xo_report *fault);

#endif
