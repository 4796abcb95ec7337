/* The matcher's inner loops. One game is a chain of dependent steps, so these work on a batch of
 * independent games and boards, which keeps the processor's other units busy. */
#ifndef XO_BATCH_H
#define XO_BATCH_H

#include <stddef.h>

#include "pseudolosovia.h"

enum { XO_BATCH = 256, XO_SHIFT_BITS = 5 };

/* The values that x takes, turn by turn, from one strategy on. */
typedef struct {
    uint8_t x[16];
} xo_script;

typedef struct {
    int rows, cols, cells;
    const xo_script *scripts; /* for every strategy on this many cells */
} xo_shape;

/* Made when first needed, and kept: a file may switch shapes with every test. */
typedef struct {
    xo_script *by_cells[XO_MAX_CELLS + 1];
} xo_script_store;

/* False if memory runs out. */
bool xo_shape_init(xo_shape *shape, xo_script_store *store, int rows, int cols);
void xo_script_store_destroy(xo_script_store *store);

/* All that decides a game: the scripts of who starts and who follows. */
typedef struct {
    uint16_t starter, follower;
    bool o_starts;
} xo_opening;

static inline uint16_t xo_script_index(const xo_shape *shape, xo_strategy strategy)
{
    return (uint16_t)((strategy.a * shape->cells + strategy.c) * shape->cells + strategy.x);
}

static inline xo_opening xo_first_opening(const xo_shape *shape, const xo_match *match)
{
    return (xo_opening){xo_script_index(shape, match->players[0]),
                        xo_script_index(shape, match->players[1]), false};
}

static inline uint16_t xo_script_after(const xo_shape *shape, uint16_t index, int turns)
{
    const uint8_t *x = shape->scripts[index].x;
    return (uint16_t)(index - x[0] + x[turns]);
}

/* The next game's opening, found without playing this one. */
static inline xo_opening xo_next_opening(const xo_shape *shape, xo_opening opening)
{
    uint16_t starter = xo_script_after(shape, opening.starter, (shape->cells + 1) / 2);
    uint16_t follower = xo_script_after(shape, opening.follower, shape->cells / 2);
    if (shape->cells % 2 == 0)
        return (xo_opening){starter, follower, false};
    return (xo_opening){follower, starter, !opening.o_starts};
}

/* `count` is at most XO_BATCH. */
void xo_batch_play(const xo_shape *shape, const xo_opening *openings, size_t count,
                   xo_bits *boards);

/* A board's form is its least shift, followed by XO_SHIFT_BITS bits that hold down * cols + right
 * of the shift that leads there. */
void xo_batch_forms(const xo_shape *shape, const xo_bits *boards, size_t count, uint32_t *forms);

#endif
