#ifndef TESTS_MATCH_PRODUCT_H
#define TESTS_MATCH_PRODUCT_H

#include "buffer.h"

/* As oracle_solve_matches, through the product's reader, matcher and audit. Aborts if those two
 * disagree. */
int product_solve_matches(const char *text, size_t length, xo_buffer *answers);

#endif
