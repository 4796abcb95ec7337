/* proof/contracts/replay.h states what this file is proved to do. */
#include "kernel.h"

static inline void set_run(xo_square *grid, int at, int player, int direction, int length)
{
    grid[at].run[player][direction] = (uint16_t)length;
}

/* Says whether the other player holds the next square at both ends of a run. */
static inline bool is_shut(const xo_square *grid, int first, int last, int step, int player,
                           int direction)
{
    return grid[first - step].run[1 - player][direction] != 0 &&
           grid[last + step].run[1 - player][direction] != 0;
}

static inline bool is_line(xo_rules rules, int length, bool shut)
{
    return length >= rules.k && (length == rules.k ? !shut : !rules.exact);
}

/* Adds the stone at `at` to the runs on either side of it, and says whether the new run is a line.
 * The square was empty, so each neighbour is the end of its run and knows its length: no walk is
 * needed, whatever K is. */
static inline bool join_runs(xo_rules rules, xo_square *grid, int at, int step, int player,
                             int direction)
/*@ ghost (const xo_cell *moves, int n) */
{
    int before = grid[at - step].run[player][direction];
    int after = grid[at + step].run[player][direction];
    //@ STEP_join
    int length = before + 1 + after, first = at - before * step, last = at + after * step;
    bool shut = rules.shuts && is_shut(grid, first, last, step, player, direction);
    bool line = is_line(rules, length, shut);
    //@ STEP_line
    set_run(grid, at, player, direction, length);
    set_run(grid, first, player, direction, length);
    set_run(grid, last, player, direction, length);
    return line;
}

/* Places a stone, and says whether it makes a line. */
static inline bool place_stone(xo_rules rules, xo_square *grid, int at, int player)
/*@ ghost (const xo_cell *moves, int n) */
{
    int width = rules.cols + 2;
    bool across = join_runs(rules, grid, at, 1, player, 0) /*@ ghost (moves, n) */;
    bool down = join_runs(rules, grid, at, width, player, 1) /*@ ghost (moves, n) */;
    bool down_right = join_runs(rules, grid, at, width + 1, player, 2) /*@ ghost (moves, n) */;
    bool down_left = join_runs(rules, grid, at, width - 1, player, 3) /*@ ghost (moves, n) */;
    //@ STEP_placed
    return across || down || down_right || down_left;
}

static inline xo_stop stop_with(xo_ending ending, int played)
{
    xo_stop stop = {ending, played};
    return stop;
}

xo_stop xo_kernel_replay(xo_rules rules, const xo_cell *moves, int count, xo_square *grid)
{
    //@ STEP_start
    //@ LOOP_replay
    for (int i = 0; i < count; i++) {
        int32_t row = moves[i].row, col = moves[i].col;
        if (row < 1 || row > rules.rows || col < 1 || col > rules.cols)
            return stop_with(XO_ENDS_OFF_BOARD, i);
        int at = row * (rules.cols + 2) + col;
        //@ STEP_occupied
        if (grid[at].run[0][0] != 0 || grid[at].run[1][0] != 0)
            return stop_with(XO_ENDS_OCCUPIED, i);
        if (place_stone(rules, grid, at, i % 2) /*@ ghost (moves, i) */)
            return stop_with(i + 1 == count ? XO_ENDS_WIN : XO_ENDS_EARLY_LINE, i + 1);
    }
    return stop_with(XO_ENDS_NO_LINE, count);
}
