#ifndef XO_PSEUDOLOSOVIA_JUDGE_H
#define XO_PSEUDOLOSOVIA_JUDGE_H

#include "judging.h"

void xo_judge_pseudolosovia(const xo_judge_files *files, xo_report *ruling);

#endif
