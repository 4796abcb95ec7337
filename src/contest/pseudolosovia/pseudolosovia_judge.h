#ifndef XO_PSEUDOLOSOVIA_JUDGE_H
#define XO_PSEUDOLOSOVIA_JUDGE_H

#include "judging.h"

void xo_judge_pseudolosovia(xo_source input, int max_n, xo_words *output, xo_words *jury,
                            xo_report *ruling);

#endif
