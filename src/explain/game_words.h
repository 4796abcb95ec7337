#ifndef XO_GAME_WORDS_H
#define XO_GAME_WORDS_H

#include "cell_names.h"
#include "game_check.h"
#include "report.h"

void xo_word_game(const xo_game *game, const xo_game_finding *found, xo_naming naming,
                  xo_report *report);

#endif
