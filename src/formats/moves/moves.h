/* Move lists: one game a line, as letters, pairs or columns. */
#ifndef XO_MOVES_H
#define XO_MOVES_H

#include "records/record.h"

enum { XO_MOVES_DIGITS = 9 }; /* the most columns whose digits may be run together */

/* Reads a line of this length from the start of the window, and consumes nothing. It looks no
 * further than the byte that ends the line. `follows_tab` says that a tab was consumed before it.
 */
bool xo_moves_read_line(xo_input *input, size_t length, bool follows_tab, xo_record *record,
                        xo_report *report);

/* Whether a word is a result, as a move list spells them. */
bool xo_moves_is_result(const char *word, size_t length);

bool xo_moves_write(xo_buffer *out, const xo_certificate *certificate, xo_buffer *notes,
                    xo_report *fault);

#endif
