#ifndef XO_FOULS_H
#define XO_FOULS_H

#include "play.h"

/* Whether renju forbids Black this free cell. A position too tangled to settle quickly counts as a
 * foul, so that a search keeps away from it. */
bool xo_black_fouls(xo_play *play, int cell);

typedef struct {
    int fours;
    int threes;      /* directions with an extension */
    int real_threes; /* those where one is plain, or -1 if the position is too tangled */
} xo_black_shapes;

/* What Black would make on this free cell. */
xo_black_shapes xo_count_black_shapes(xo_play *play, int cell);

#endif
