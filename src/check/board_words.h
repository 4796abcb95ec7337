/* Says why a board got no order of moves. */
#ifndef XO_BOARD_WORDS_H
#define XO_BOARD_WORDS_H

#include "board_order.h"

void xo_word_lack_of_order(const xo_certificate *certificate, const xo_board_order *order,
                           xo_report *report);

#endif
