/* SGF, the Smart Game Format. */
#ifndef XO_SGF_H
#define XO_SGF_H

#include "input.h"
#include "record.h"

/* Reads the main line of one game, and steps over its variations. After a fault, `lost` says
 * whether the game's end was not found. */
bool xo_sgf_read(xo_input *input, xo_record *record, bool *lost, xo_report *report);

/* Whether a game, rather than a variation, seems to start here. */
bool xo_sgf_starts(xo_input *input);

/* For a verified game with K = 5. False if the board is too large. */
bool xo_put_sgf(xo_buffer *out, const xo_certificate *game, xo_report *report);

#endif
