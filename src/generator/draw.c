#include "draw.h"

bool xo_has_plain_draw(xo_variant variant)
{
    return variant.k > 2 || variant.rows == 1 || variant.cols == 1;
}

/* The bottom row is X O O X X O O ..., or its opposite if that gives O the odd cell, and each row
 * is the opposite of the one below. No run is longer than two. A lone row simply alternates. */
static int owner_of(xo_variant variant, int row, int col)
{
    if (variant.rows == 1)
        return (col - 1) % 2;
    return (col / 2 + variant.rows - row + (variant.cols % 4 == 3)) % 2;
}

void xo_play_draw(xo_play *play, xo_random *random)
{
    xo_variant variant = play->variant;
    for (int row = variant.rows; row >= 1; row--) {
        int columns[2][XO_MAX_SIDE], left[2] = {0, 0};
        for (int col = variant.cols; col >= 1; col--) {
            int owner = owner_of(variant, row, col);
            columns[owner][left[owner]++] = col;
        }
        for (int mover = play->played % 2; left[mover] > 0; mover = !mover) {
            int chosen = random ? xo_random_below(random, left[mover]) : left[mover] - 1;
            xo_play_push(play, xo_play_cell(play, row, columns[mover][chosen]));
            columns[mover][chosen] = columns[mover][--left[mover]];
        }
    }
}
