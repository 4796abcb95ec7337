/* Renju's fouls by counting sets of stones, with no budget and no shortcut. */
#ifndef TESTS_RENJU_ORACLE_H
#define TESTS_RENJU_ORACLE_H

#include "claim.h"

/* For Black's stone on a free cell of a board of 'X', 'O' and '.': "five", "overline",
 * "double-four", "double-three" or "plain". */
const char *oracle_judge_black(char *board, int rows, int cols, xo_cell cell);

#endif
