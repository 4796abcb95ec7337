#ifndef XO_CELL_H
#define XO_CELL_H

#include <stdint.h>

enum { XO_MAX_SIDE = 1000, XO_MIN_K = 2, XO_MAX_K = 1000, XO_MAX_T = 999999999 };

/* From 1 at the top left. As wide as any number we read, so that nothing is narrowed before it is
 * checked. */
typedef struct {
    int32_t row, col;
} xo_cell;

#endif
