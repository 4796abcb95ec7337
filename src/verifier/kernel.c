#include "kernel.h"

/* Adds the stone at `at` to the runs on either side of it, and returns the new run's length. The
 * square was empty, so each neighbour is the end of its run and knows its length: no walk is
 * needed, whatever K is. */
static inline int join_runs(xo_square *grid, int at, int step, int player, int direction)
{
    int before = grid[at - step].run[player][direction];
    int after = grid[at + step].run[player][direction];
    int length = before + 1 + after;
    grid[at].run[player][direction] = (uint16_t)length;
    grid[at - before * step].run[player][direction] = (uint16_t)length;
    grid[at + after * step].run[player][direction] = (uint16_t)length;
    return length;
}

static inline bool is_line(xo_rules rules, int length)
{
    return length >= rules.k && (length == rules.k || !rules.exact);
}

/* Places a stone, and says whether it makes a line. */
static inline bool place_stone(xo_rules rules, xo_square *grid, int at, int player)
{
    int width = rules.cols + 2;
    int across = join_runs(grid, at, 1, player, 0);
    int down = join_runs(grid, at, width, player, 1);
    int down_right = join_runs(grid, at, width + 1, player, 2);
    int down_left = join_runs(grid, at, width - 1, player, 3);
    return is_line(rules, across) || is_line(rules, down) || is_line(rules, down_right) ||
           is_line(rules, down_left);
}

static inline xo_stop stop_with(xo_ending ending, int played)
{
    xo_stop stop = {ending, played};
    return stop;
}

xo_stop xo_kernel_replay(xo_rules rules, const xo_cell *moves, int count, xo_square *grid)
{
    for (int i = 0; i < count; i++) {
        int32_t row = moves[i].row, col = moves[i].col;
        if (row < 1 || row > rules.rows || col < 1 || col > rules.cols)
            return stop_with(XO_ENDS_OFF_BOARD, i);
        int at = row * (rules.cols + 2) + col;
        if (grid[at].run[0][0] != 0 || grid[at].run[1][0] != 0)
            return stop_with(XO_ENDS_OCCUPIED, i);
        if (place_stone(rules, grid, at, i % 2))
            return stop_with(i + 1 == count ? XO_ENDS_WIN : XO_ENDS_EARLY_LINE, i + 1);
    }
    return stop_with(XO_ENDS_NO_LINE, count);
}
