/* The position before a seeded game's last move, while it is being worked on. It never holds a
 * line, so its stones may be played in any order. */
#ifndef XO_PLACEMENT_H
#define XO_PLACEMENT_H

#include "certificate.h"
#include "random.h"

/* A wall ends every run: the border is one, and so is the last move's cell. */
enum { XO_WINNER, XO_LOSER, XO_FREE, XO_WALL };

enum { XO_PLACEMENT_DIRECTIONS = 4 };

/* A cell is an index into `owners`, which has a border. */
typedef struct {
    xo_question question;
    xo_random random;
    int width, size;
    int steps[XO_PLACEMENT_DIRECTIONS];
    unsigned char *owners;
    bool *pinned;   /* the stones of the winning line, which must stay */
    int missing[2]; /* the stones that each player still needs: below 0 if there are too many */
    int last, line_start, line_step;
} xo_placement;

/* False if memory runs out. Destroy it in either case. */
bool xo_placement_init(xo_placement *placement, xo_question question, uint64_t seed);
void xo_placement_destroy(xo_placement *placement);
void xo_placement_clear(xo_placement *placement);

/* For a row and column from 0. */
static inline int xo_placement_cell(const xo_placement *placement, int row, int col)
{
    return (row + 1) * placement->width + col + 1;
}

static inline void xo_placement_set(xo_placement *placement, int cell, int owner)
{
    if (placement->owners[cell] <= XO_LOSER)
        placement->missing[placement->owners[cell]]++;
    if (owner <= XO_LOSER)
        placement->missing[owner]--;
    placement->owners[cell] = (unsigned char)owner;
}

/* How many of the player's stones follow the cell in one direction. */
static inline int xo_placement_run(const xo_placement *placement, int cell, int step, int player)
{
    int count = 0;
    while (placement->owners[cell += step] == player)
        count++;
    return count;
}

/* In how many directions a stone on the cell would make a run of `length` or more. */
int xo_placement_lines(const xo_placement *placement, int cell, int player, int length);

/* Makes the K cells from `start` the winning line, with `last` among them. */
void xo_placement_pin_line(xo_placement *placement, int start, int step, int last);

/* The same for a line that a stone on `last` would complete. There must be one. */
void xo_placement_pin_line_through(xo_placement *placement, int last);

/* Recolours and erases stones until the counts are right. False if a player stays short. */
bool xo_placement_settle(xo_placement *placement);

#endif
