#ifndef XO_FORGOTTEN_JUDGE_H
#define XO_FORGOTTEN_JUDGE_H

#include "certificate.h"
#include "judging.h"

/* Reads a whole answer into `answer`, which has the question, and rules on it. */
bool xo_rule_on_answer(xo_words *text, xo_certificate *answer, xo_report *ruling);

void xo_judge_forgotten_game(xo_source input, xo_words *output, xo_words *jury, xo_report *ruling);

#endif
