/* Strict input validators. Each reads an input, writes it again in its one right spelling, and so
 * lets the caller compare the two byte for byte. */
#ifndef XO_VALIDATION_H
#define XO_VALIDATION_H

#include "buffer.h"
#include "input.h"

/* The limits that our Pseudolosovia statement gives, for a whole file. */
enum {
    XO_PACKAGE_MAX_TESTS = 100,
    XO_PACKAGE_MAX_MATCHES = 100000,
    XO_PACKAGE_MAX_GAMES = 1000000,
    XO_PACKAGE_MAX_QUERIES = 100000
};

/* `group` is the subtask that the input must belong to, from 1, or 0 for any. */
bool xo_respell_forgotten_game(xo_input *input, int group, xo_buffer *spelt, xo_report *report);
bool xo_respell_pseudolosovia(xo_input *input, int group, xo_buffer *spelt, xo_report *report);

#endif
