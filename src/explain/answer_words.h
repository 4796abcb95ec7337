#ifndef XO_ANSWER_WORDS_H
#define XO_ANSWER_WORDS_H

#include "answer_check.h"
#include "message.h"

void xo_word_answer(const xo_answer *answer, const xo_answer_finding *found, xo_report *ruling);

#endif
