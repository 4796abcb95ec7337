#ifndef XO_PATTERN_H
#define XO_PATTERN_H

#include "placement.h"

/* For K of 2 or 3, where only regular patterns fill a board: lays a random one, ends it anywhere,
 * and erases what T doesn't need. False if this one can't give the right counts. */
bool xo_lay_pattern(xo_placement *placement);

#endif
