#ifndef XO_FOULS_H
#define XO_FOULS_H

#include "play.h"

/* Whether renju forbids Black this free cell. A position too tangled to settle quickly counts as a
 * foul, so that a search keeps away from it. */
bool xo_black_fouls(xo_play *play, int cell);

/* The cells that a ruling asked about: its own, and the extensions of threes. */
typedef struct {
    int count, most; /* the ruling is unsettled if `count`, which starts at 0, passes `most` */
    int *cells;      /* room for `most`, or NULL */
} xo_questions;

/* The same, for a caller that must know whether the ruling was settled, and on what. */
bool xo_black_fouls_within(xo_play *play, int cell, xo_questions *questions);

typedef struct {
    int fours;
    int threes;      /* directions with an extension */
    int real_threes; /* those where one is plain, or -1 if the position is too tangled */
} xo_black_shapes;

/* What Black would make on this free cell. */
xo_black_shapes xo_count_black_shapes(xo_play *play, int cell);

#endif
