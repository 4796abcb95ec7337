/* The forgotten game's range, subtasks, and rule for whether a game exists. */
#ifndef XO_FORGOTTEN_RULES_H
#define XO_FORGOTTEN_RULES_H

#include "certificate.h"
#include "words.h"

enum { XO_CONTEST_MAX_N = 100 };

/* From 1: the first subtask that fits. */
static inline int xo_subtask_of(int n, int k, int t)
{
    if (n == 3 && k == 3)
        return 1;
    if (k == 2)
        return 2;
    return 4 * t <= n * n ? 3 : 4;
}

/* Within the contest's range. `xocert sweep` confirms it on every input, against a verified game or
 * refutation. */
static inline bool xo_game_exists(int n, int k, int t)
{
    return t >= 2 * k - 1 && (k > 2 || t <= n * ((n + 1) / 2) + 1);
}

/* Reads a whole input: N K T within the contest's range. */
bool xo_read_contest_question(xo_source input, xo_question *question, xo_report *report);

#endif
