/* What the plain referee and the program that runs its mutants share. */
#ifndef TESTS_REFEREE_H
#define TESTS_REFEREE_H

enum { MOST_CELLS = 225, MARGIN = 4 * MOST_CELLS };
enum { EMPTY = '.', BLACK = 'X', WHITE = 'O', EDGE = '#' };
enum { GOES_ON = '-', DRAW = 'd', ILLEGAL = 'i' }; /* a win is its player's stone */

/* The board lies between two margins of free cells. So a mutant that reads past it doesn't crash,
 * and must be caught by a wrong answer. */
typedef struct {
    int rows, cols, k, gravity;
    int moves, over;
    unsigned char cells[MARGIN + MOST_CELLS + MARGIN];
} referee_state;

extern referee_state game;

static inline unsigned char *cell(int row, int col)
{
    return &game.cells[MARGIN + row * game.cols + col];
}

/* For a row and a column from 0. */
int play(int row, int col);

/* kill_mutants.py writes this. Mutant 0 is the referee as it stands. */
void choose_mutant(int mutant);

#endif
