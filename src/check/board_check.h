/* Order, then check: a board is verified only as a game that the verifier has replayed. This links
 * the search, so a program that must hold none doesn't name it. */
#ifndef XO_BOARD_CHECK_H
#define XO_BOARD_CHECK_H

#include "claim_reader.h"

/* An xo_board_checker. */
void xo_check_board(xo_memory *memory, xo_checked *next);

#endif
