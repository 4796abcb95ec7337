#include "refute.h"

#include <stdlib.h>

int xo_striped_stones(int rows, int cols)
{
    return (rows + 1) / 2 * cols;
}

bool xo_lacks_room(xo_question q, xo_reason *reason)
{
    if (q.k > q.rows && q.k > q.cols)
        *reason = XO_LINE_TOO_LONG;
    else if (q.t < 2 * q.k - 1)
        *reason = XO_TOO_FEW_MOVES;
    else if (q.t > q.rows * q.cols)
        *reason = XO_TOO_MANY_MOVES;
    else
        return false;
    return true;
}

bool xo_find_obstacle(xo_question q, xo_reason *reason)
{
    if (xo_lacks_room(q, reason))
        return true;
    if (q.k == 2 && q.t - 1 > xo_striped_stones(q.rows, q.cols) &&
        q.t - 1 > xo_striped_stones(q.cols, q.rows))
        *reason = XO_COVER;
    else if ((q.rows == 2 || q.cols == 2) && q.rows * q.cols == 2 * q.k && q.t == 2 * q.k)
        *reason = XO_FORCED_LINE;
    else
        return false;
    return true;
}

/* With an even side, a plain tiling is tight. With two odd sides the tiles below the diagonal are
 * moved down a cell and those above it right a cell, so that they overlap along it. */
static bool starts_block(int row, int col, bool both_odd)
{
    if (!both_odd)
        return row % 2 == 1 && col % 2 == 1;
    return col < row ? row % 2 == 0 && col % 2 == 1 : row % 2 == 1 && col % 2 == 0;
}

bool xo_make_cover(xo_refutation *refutation)
{
    int rows = refutation->rows, cols = refutation->cols;
    size_t most = (size_t)(rows / 2 + 1) * (size_t)(cols / 2 + 1);
    refutation->blocks = malloc(most * sizeof *refutation->blocks);
    if (!refutation->blocks)
        return false;
    for (int row = 1; row < rows; row++)
        for (int col = 1; col < cols; col++)
            if (starts_block(row, col, rows % 2 == 1 && cols % 2 == 1))
                refutation->blocks[refutation->block_count++] = (xo_cell){row, col};
    return true;
}
