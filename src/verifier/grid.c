#include "grid.h"

static bool has_stone(xo_rules rules, const xo_square *grid, xo_cell cell, int player)
{
    return cell.row >= 1 && cell.row <= rules.rows && cell.col >= 1 && cell.col <= rules.cols &&
           grid[xo_square_index(rules, cell)].run[player][0] != 0;
}

static xo_cell beside(xo_cell cell, xo_cell step, int count)
{
    xo_cell other = {cell.row + count * step.row, cell.col + count * step.col};
    return other;
}

/* How many steps from the cell its run ends, going forward (way 1) or back (way -1). */
static int run_end(xo_rules rules, const xo_square *grid, xo_cell cell, xo_cell step, int way,
                   int player)
{
    int end = 0;
    //@ LOOP_run_end
    while (has_stone(rules, grid, beside(cell, step, end + way), player))
        end += way;
    return end;
}

/* The run through the last move played. Its length is given as 0 unless it is a line. */
static xo_line line_along(xo_rules rules, const xo_square *grid, const xo_cell *moves, int played,
                          xo_cell step)
{
    xo_cell cell = moves[played - 1];
    int player = (played - 1) % 2;
    int first = run_end(rules, grid, cell, step, -1, player),
        last = run_end(rules, grid, cell, step, 1, player);
    xo_line run = {beside(cell, step, first), beside(cell, step, last), last - first + 1};
    //@ STEP_run
    bool shut = rules.shuts && has_stone(rules, grid, beside(cell, step, first - 1), 1 - player) &&
                has_stone(rules, grid, beside(cell, step, last + 1), 1 - player);
    bool counts = run.length == rules.k ? !shut : run.length > rules.k && !rules.exact;
    //@ STEP_counts
    if (!counts)
        run.length = 0;
    return run;
}

xo_line xo_last_line(xo_rules rules, const xo_square *grid, const xo_cell *moves, int played)
{
    //@ LOOP_last_line
    for (int direction = 0; direction < XO_DIRECTIONS; direction++) {
        xo_line line = line_along(rules, grid, moves, played, xo_step(direction));
        if (line.length != 0)
            return line;
    }
    //@ STEP_no_line
    xo_line none = {{0, 0}, {0, 0}, 0};
    return none;
}
