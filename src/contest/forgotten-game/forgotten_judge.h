#ifndef XO_FORGOTTEN_JUDGE_H
#define XO_FORGOTTEN_JUDGE_H

#include "answer_check.h"
#include "judging.h"

/* Reads the rest of an answer whose `n` is set, and whose `board` has room for every cell. */
bool xo_read_answer(xo_words *text, xo_answer *answer, xo_report *ruling);

/* Reads a whole answer and rules on it. `board` has room for every cell, and `moves` for t. If a
 * game is accepted, they hold it. */
bool xo_rule_on_answer(xo_words *text, xo_question question, char *board, xo_cell *moves,
                       xo_report *ruling);

void xo_judge_forgotten_game(xo_source input, int max_n, xo_words *output, xo_words *jury,
                             xo_report *ruling);

#endif
