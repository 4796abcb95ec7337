#ifndef XO_FORGOTTEN_JUDGE_H
#define XO_FORGOTTEN_JUDGE_H

#include "judging.h"

void xo_judge_forgotten_game(const xo_judge_files *files, xo_report *ruling);

#endif
