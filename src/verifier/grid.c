#include "grid.h"

xo_line xo_last_line(xo_rules rules, const xo_square *grid, const xo_cell *moves, int played)
{
    xo_line line = {moves[played - 1], moves[played - 1], 0};
    int player = (played - 1) % 2, at = xo_square_index(rules, line.from);
    for (int direction = 0; direction < XO_DIRECTIONS && line.length == 0; direction++) {
        int length = grid[at].run[player][direction], before = 0;
        if (length < rules.k || (rules.exact && length > rules.k))
            continue;
        xo_cell step = xo_steps[direction];
        int stride = xo_square_index(rules, step);
        while (grid[at - (before + 1) * stride].run[player][direction] != 0)
            before++;
        if (rules.shuts && length == rules.k &&
            grid[at - (before + 1) * stride].run[1 - player][direction] != 0 &&
            grid[at + (length - before) * stride].run[1 - player][direction] != 0)
            continue;
        line.from.row -= before * step.row;
        line.from.col -= before * step.col;
        line.to.row += (length - 1 - before) * step.row;
        line.to.col += (length - 1 - before) * step.col;
        line.length = length;
    }
    return line;
}
