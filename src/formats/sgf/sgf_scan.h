/* SGF's property values, as real programs write them. */
#ifndef XO_SGF_SCAN_H
#define XO_SGF_SCAN_H

#include "buffer.h"
#include "input.h"

/* Reads from a '[' through its ']'. `text`, unless NULL, gets the start of the value with escapes
 * undone. `single_byte` says that the record's encoding has no two-byte characters that could end
 * in a backslash. False if the input ends first, or another game starts. */
bool xo_sgf_scan_value(xo_input *input, bool single_byte, xo_buffer *text);

/* Whether the window starts with "(;" and one of these properties, which end in NULL. */
bool xo_sgf_opens_with(xo_input *input, const char *const *names);

/* The same for the properties that only a game's first node may have. */
bool xo_sgf_root_follows(xo_input *input);

#endif
