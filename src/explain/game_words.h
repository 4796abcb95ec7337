#ifndef XO_GAME_WORDS_H
#define XO_GAME_WORDS_H

#include "game_check.h"
#include "report.h"

void xo_word_game(const xo_game *game, const xo_game_finding *found, xo_report *report);

#endif
