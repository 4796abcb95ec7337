/* The rules of the game, written to be obviously right and nothing else. */
#ifndef TESTS_ORACLE_H
#define TESTS_ORACLE_H

#include "certificate.h"

/* Looks at every cell in every direction. */
bool oracle_has_line(const char *board, int rows, int cols, int k, xo_rule rule);

/* Whether this move, from 1, on a free cell of the board would be a foul under the game's rule. */
bool oracle_is_foul(const xo_game *game, char *board, xo_cell cell, int move);

typedef struct {
    const char *code; /* "" if the game holds */
    int move;
} oracle_verdict;

oracle_verdict oracle_judge_game(const xo_game *game);

/* Whether the board, won by `last` on move T, is a right answer as the task states it. */
bool oracle_accepts_position(char *board, xo_question q, xo_cell last);

/* Plays every game on a board of at most 16 cells. Bit t is set if one is won on move t. */
unsigned oracle_winning_moves(int rows, int cols, int k);

/* Tries every full board, of at most 16 cells, under freestyle. */
bool oracle_can_draw(int rows, int cols, int k);

#endif
