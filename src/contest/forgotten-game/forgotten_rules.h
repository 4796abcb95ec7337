/* The forgotten game's input. */
#ifndef XO_FORGOTTEN_RULES_H
#define XO_FORGOTTEN_RULES_H

#include "board.h"
#include "words.h"

enum { XO_CONTEST_MAX_N = 100 };

/* Reads a whole input: N K T within the contest's range. */
bool xo_read_contest_question(xo_source input, xo_question *question, xo_report *report);

#endif
