/* The rules of Pseudolosovia, plainly: playing a game, and shifting a board. */
#ifndef XO_PSEUDOLOSOVIA_RULES_H
#define XO_PSEUDOLOSOVIA_RULES_H

#include "pseudolosovia.h"

typedef struct {
    int rows, cols, cells;
    xo_bits all, first_column;
    uint8_t remainder[XO_MAX_CELLS * XO_MAX_CELLS]; /* of each a * x + c, divided by `cells` */
} xo_torus;

typedef struct {
    int down, right;
} xo_shift;

xo_torus xo_torus_of(int rows, int cols);

/* Plays game number `game`, from 1, and leaves each player's x ready for the next. `taken`, unless
 * NULL, gets each move's cell as a single bit. */
xo_bits xo_play_game(const xo_torus *torus, xo_strategy *players, uint32_t game, xo_bits *taken);

xo_bits xo_shifted(const xo_torus *torus, xo_bits board, xo_shift shift);

/* The least of a board's shifts, as a number. Two boards are equivalent just when this is equal. */
xo_bits xo_least_shift(const xo_torus *torus, xo_bits board);

/* The first shift that carries a board onto an equivalent one. */
xo_shift xo_shift_between(const xo_torus *torus, xo_bits from, xo_bits to);

#endif
