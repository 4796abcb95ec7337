#include "grid.h"

static bool has_stone(xo_rules rules, const xo_square *grid, xo_cell cell, int player)
{
    return cell.row >= 1 && cell.row <= rules.rows && cell.col >= 1 && cell.col <= rules.cols &&
           grid[xo_square_index(rules, cell)].run[player][0] != 0;
}

static xo_cell beside(xo_cell cell, xo_cell step)
{
    xo_cell next = {cell.row + step.row, cell.col + step.col};
    return next;
}

static xo_cell run_end(xo_rules rules, const xo_square *grid, xo_cell cell, xo_cell step,
                       int player)
{
    //@ LOOP_run_end
    while (has_stone(rules, grid, beside(cell, step), player))
        cell = beside(cell, step);
    return cell;
}

xo_line xo_last_line(xo_rules rules, const xo_square *grid, const xo_cell *moves, int played)
{
    xo_cell last = moves[played - 1];
    int player = (played - 1) % 2;
    //@ LOOP_last_line
    for (int direction = 0; direction < XO_DIRECTIONS; direction++) {
        xo_cell forth = xo_step(direction), back = {-forth.row, -forth.col};
        xo_cell from = run_end(rules, grid, last, back, player),
                to = run_end(rules, grid, last, forth, player);
        xo_line run = {from, to, 1 + (forth.row ? to.row - from.row : to.col - from.col)};
        bool shut = rules.shuts && has_stone(rules, grid, beside(from, back), 1 - player) &&
                    has_stone(rules, grid, beside(to, forth), 1 - player);
        if (run.length == rules.k ? !shut : run.length > rules.k && !rules.exact)
            return run;
    }
    xo_line none = {last, last, 0};
    return none;
}
