#include "random_games.h"

enum { TRIES = 16 };

typedef struct {
    int first, last;
} extent;

/* What sets one game's character. Each chance is in a hundred. */
typedef struct {
    xo_play *play;
    xo_random *random;
    extent rows, cols; /* of the crowded part */
    int crowding[2];   /* each player's chance to play there */
    int lining_up;     /* the chance that such a move is in line with an earlier one of theirs */
    int ending;        /* the chance to make a move that would end the game */
} style;

static bool happens(const style *self, int chance)
{
    return xo_random_below(self->random, 100) < chance;
}

static int clamp(int value, int least, int most)
{
    return value < least ? least : value > most ? most : value;
}

/* A part that would stick out is pushed back, so many lie against an edge. */
static extent choose_extent(xo_random *random, int side, int k)
{
    int length = clamp(xo_random_between(random, k + 1, 2 * k + 1), 1, side);
    int first = clamp(xo_random_between(random, 1 - side / 4, side - length + 1 + side / 4), 1,
                      side - length + 1);
    return (extent){first, first + length - 1};
}

static style choose_style(xo_play *play, xo_random *random)
{
    style self = {play, random, .crowding = {100, 100}};
    self.rows = choose_extent(random, play->variant.rows, play->variant.k);
    self.cols = choose_extent(random, play->variant.cols, play->variant.k);
    int shy = play->meaning.players[XO_CROSS].fouls && happens(&self, 50)
                  ? XO_NOUGHT
                  : xo_random_below(random, 2);
    self.crowding[shy] = xo_random_below(random, 101);
    self.lining_up = xo_random_below(random, 101);
    self.ending = xo_random_between(random, 2, 25);
    return self;
}

static xo_cell cell_in_line(const style *self, const xo_cell *moves)
{
    int played = self->play->played, reach = self->play->variant.k - 1;
    xo_cell from = moves[played - 2 * xo_random_between(self->random, 1, played / 2)];
    int distance = xo_random_between(self->random, 1, reach);
    from.row += distance * xo_random_between(self->random, -1, 1);
    from.col += distance * xo_random_between(self->random, -1, 1);
    return (xo_cell){clamp(from.row, self->rows.first, self->rows.last),
                     clamp(from.col, self->cols.first, self->cols.last)};
}

static xo_cell choose_cell(const style *self, const xo_cell *moves)
{
    const xo_play *play = self->play;
    bool crowds = happens(self, self->crowding[play->played % 2]);
    if (crowds && play->played >= 2 && happens(self, self->lining_up))
        return cell_in_line(self, moves);
    extent rows = crowds ? self->rows : (extent){1, play->variant.rows};
    extent cols = crowds ? self->cols : (extent){1, play->variant.cols};
    int row = xo_random_between(self->random, rows.first, rows.last);
    return (xo_cell){row, xo_random_between(self->random, cols.first, cols.last)};
}

static xo_cell landing_cell(const xo_play *play, int col)
{
    int row = play->variant.rows;
    while (row > 1 && play->owners[xo_play_cell(play, row, col)] != XO_VACANT)
        row--;
    return (xo_cell){row, col};
}

/* False if the game is over, or no move was found. */
static bool add_move(const style *self, xo_cell *moves)
{
    xo_play *play = self->play;
    for (int tries = 0; tries < TRIES; tries++) {
        xo_cell move = choose_cell(self, moves);
        if (play->variant.gravity)
            move = landing_cell(play, move.col);
        int cell = xo_play_cell(play, move.row, move.col);
        if (!xo_play_is_open(play, cell))
            continue;
        bool ends = xo_play_effect(play, cell, play->played % 2) != XO_GOES_ON;
        if (ends && !happens(self, self->ending))
            continue;
        moves[play->played] = move;
        xo_play_push(play, cell);
        return !ends;
    }
    return false;
}

int xo_make_random_game(xo_play *play, xo_random *random, xo_cell moves[XO_MOST_RANDOM_MOVES])
{
    style self = choose_style(play, random);
    while (play->played < XO_MOST_RANDOM_MOVES && add_move(&self, moves))
        continue;
    int count = play->played;
    xo_play_rewind(play, 0);
    return count;
}
