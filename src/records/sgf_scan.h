/* SGF's property values, as real programs write them. */
#ifndef XO_SGF_SCAN_H
#define XO_SGF_SCAN_H

#include "buffer.h"
#include "input.h"

/* Reads from a '[' through its ']'. `text`, unless NULL, gets the start of the value with escapes
 * undone. `single_byte` says that the record's encoding has no two-byte characters that could end
 * in a backslash. False if the input ends first. */
bool xo_sgf_scan_value(xo_input *input, bool single_byte, xo_buffer *text);

#endif
