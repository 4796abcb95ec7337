/* Pseudolosovia from its statement, with boards as strings and no shortcut. */
#ifndef TESTS_MATCH_ORACLE_H
#define TESTS_MATCH_ORACLE_H

#include "buffer.h"

/* Returns the exit status of `xocert match` for UTF-8 text, and appends the answers, which mean
 * something only if that is 0. */
int oracle_solve_matches(const char *text, size_t length, xo_buffer *answers);

#endif
