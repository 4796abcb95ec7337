#ifndef XO_FOULS_H
#define XO_FOULS_H

#include "play.h"

/* Whether renju forbids Black this free cell. A position too tangled to settle quickly counts as a
 * foul, so that a search keeps away from it. */
bool xo_black_fouls(xo_play *play, int cell);

#endif
