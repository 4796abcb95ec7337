/* proof/spec.h states what this file is proved to do. Comments that start with @ are steps of that
 * proof, which scripts/prove checks; the compiler ignores them, and so may the reader. */
#include "kernel.h"

static inline void set_run(xo_square *grid, int at, int player, int direction, int length)
{
    grid[at].run[player][direction] = (uint16_t)length;
}

/* Adds the stone at `at` to the runs on either side of it, and returns the new run's length. The
 * square was empty, so each neighbour is the end of its run and knows its length: no walk is
 * needed, whatever K is. */
static inline int join_runs(xo_square *grid, int at, int step, int player, int direction)
/*@ ghost (xo_rules rules, const xo_cell *moves, int n) */
{
    int before = grid[at - step].run[player][direction];
    int after = grid[at + step].run[player][direction];
    //@ ghost lemma_join(rules, moves, n, grid, at, step, player, direction, before, after);
    int length = before + 1 + after;
    set_run(grid, at, player, direction, length);
    set_run(grid, at - before * step, player, direction, length);
    set_run(grid, at + after * step, player, direction, length);
    return length;
}

static inline bool is_line(xo_rules rules, int length)
{
    return length >= rules.k && (length == rules.k || !rules.exact);
}

/* Places a stone, and says whether it makes a line. */
static inline bool place_stone(xo_rules rules, xo_square *grid, int at, int player)
/*@ ghost (const xo_cell *moves, int n) */
{
    int width = rules.cols + 2;
    int across = join_runs(grid, at, 1, player, 0) /*@ ghost (rules, moves, n) */;
    int down = join_runs(grid, at, width, player, 1) /*@ ghost (rules, moves, n) */;
    int down_right = join_runs(grid, at, width + 1, player, 2) /*@ ghost (rules, moves, n) */;
    int down_left = join_runs(grid, at, width - 1, player, 3) /*@ ghost (rules, moves, n) */;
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
    //@ ghost lemma_start(rules, moves, grid);
    /*@ loop invariant range: 0 <= i <= count;
        loop invariant legal: Legal(rules, moves, i);
        loop invariant no_line: NoLineBefore(rules, moves, i) && !HasLine(rules, moves, i);
        loop invariant tracks: Tracks(rules, moves, i, grid);
        loop assigns i, grid[0 .. Squares(rules) - 1];
        loop variant count - i; */
    for (int i = 0; i < count; i++) {
        int32_t row = moves[i].row, col = moves[i].col;
        if (row < 1 || row > rules.rows || col < 1 || col > rules.cols)
            return stop_with(XO_ENDS_OFF_BOARD, i);
        int at = row * (rules.cols + 2) + col;
        //@ ghost lemma_occupied(rules, moves, i, grid, at);
        if (grid[at].run[0][0] != 0 || grid[at].run[1][0] != 0)
            return stop_with(XO_ENDS_OCCUPIED, i);
        if (place_stone(rules, grid, at, i % 2) /*@ ghost (moves, i) */)
            return stop_with(i + 1 == count ? XO_ENDS_WIN : XO_ENDS_EARLY_LINE, i + 1);
    }
    return stop_with(XO_ENDS_NO_LINE, count);
}
