#ifndef XO_GAME_CHECK_H
#define XO_GAME_CHECK_H

#include "certificate.h"

bool xo_check_game(const xo_certificate *game, xo_report *report);

#endif
