#ifndef XO_DRAW_H
#define XO_DRAW_H

#include "play.h"
#include "random.h"

/* Whether xo_play_draw suits the board. Under freestyle, no other board has a draw. */
bool xo_has_plain_draw(xo_variant variant);

/* Fills an empty board with no line and no foul, from the bottom row up. With `random`, each row is
 * filled in a random order. */
void xo_play_draw(xo_play *play, xo_random *random);

#endif
