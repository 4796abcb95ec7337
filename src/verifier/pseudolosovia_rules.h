/* The rules of Pseudolosovia, plainly: playing a game, and shifting a board. */
#ifndef XO_PSEUDOLOSOVIA_RULES_H
#define XO_PSEUDOLOSOVIA_RULES_H

#include "pseudolosovia_bits.h"

/* The value of each player's x: the cell that it will try first. */
typedef struct {
    int x, o;
} xo_aims;

typedef struct {
    xo_bits free_cells, crosses;
    xo_aims aims;
} xo_played;

/* Plays the first `moves` moves of the match's game number `game`, from 1. The game starts with
 * `aims` in place of the match's own values of x. */
xo_played xo_play_game(xo_torus torus, xo_match match, xo_aims aims, int32_t game, int moves);

/* The least of a board's shifts, as a number. Two boards are equivalent just when this is equal. */
xo_bits xo_least_shift(xo_torus torus, xo_bits board);

/* The first shift that carries a board onto an equivalent one. */
xo_shift xo_shift_between(xo_torus torus, xo_bits from, xo_bits to);

#endif
