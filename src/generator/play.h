/* A game in progress, under any rule. It is the generator's own referee, and shares nothing with
 * the verifier's. */
#ifndef XO_PLAY_H
#define XO_PLAY_H

#include "certificate.h"
#include "play_rule.h"

typedef struct {
    int rows, cols, k;
    xo_rule_id rule;
    bool gravity;
} xo_variant;

/* A player is a move's number from 0, modulo 2. */
enum { XO_CROSS, XO_NOUGHT, XO_VACANT, XO_BORDER };

enum { XO_AXES = 4 };

/* A cell is an index into `owners`, which has a border. So 0 is never a cell of the board. */
typedef struct {
    xo_variant variant;
    xo_play_rule meaning; /* of the variant's rule */
    int width, size;
    int steps[XO_AXES]; /* across, down, down to the right and down to the left */
    unsigned char *owners;
    int *cells;  /* the whole board: the moves in order, and then the free cells */
    int *places; /* where each cell is in `cells` */
    int played;
} xo_play;

typedef enum { XO_GOES_ON, XO_MAKES_LINE, XO_FOULS } xo_effect;

/* False if memory runs out. Destroy it in either case. */
bool xo_play_init(xo_play *play, xo_variant variant);
void xo_play_destroy(xo_play *play);

/* For a row and column from 1. */
static inline int xo_play_cell(const xo_play *play, int row, int col)
{
    return row * play->width + col;
}

/* Whether the cell is free and, under gravity, has something to rest on. */
static inline bool xo_play_is_open(const xo_play *play, int cell)
{
    return play->owners[cell] == XO_VACANT &&
           (!play->variant.gravity || play->owners[cell + play->width] != XO_VACANT);
}

/* The first cell, from this one on by `step` and not counting it, that is not the player's. */
static inline int xo_play_past_run(const xo_play *play, int cell, int step, int player)
{
    do
        cell += step;
    while (play->owners[cell] == player);
    return cell;
}

/* What the player's stone would do on a free cell. The position is left as it was. */
xo_effect xo_play_effect(xo_play *play, int cell, int player);

/* Makes the next move, on a free cell, whatever its effect. */
void xo_play_push(xo_play *play, int cell);
/* Takes moves back until this many are left. */
void xo_play_rewind(xo_play *play, int played);

/* The moves so far, as a game with this result. False if memory runs out; the claim is then still
 * the caller's to free. Its list has room for one more move. */
bool xo_play_claim(const xo_play *play, xo_result result, xo_claim *claim);

#endif
