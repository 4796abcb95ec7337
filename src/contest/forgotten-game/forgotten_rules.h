/* The forgotten game's input. */
#ifndef XO_FORGOTTEN_RULES_H
#define XO_FORGOTTEN_RULES_H

#include "board.h"
#include "words.h"

/* `xocert package --max-n` writes its own number here. */
#define XO_CONTEST_MAX_N 100

/* Below the smallest, no game fits subtask 3. */
enum { XO_SMALLEST_MAX_N = 5, XO_LARGEST_MAX_N = 1000 };

/* Reads a whole input: N K T within the contest's range. */
bool xo_read_contest_question(xo_source input, int max_n, xo_question *question, xo_report *report);

#endif
