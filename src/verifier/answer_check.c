#include "answer_check.h"

/* A freestyle line never goes away, so the stones other than the last hold no line just when some
 * order of them makes none. This takes reading order. The counts are right, so each player's stones
 * fill exactly that player's turns. */
static void order_moves(const xo_answer *answer, xo_cell *moves)
{
    int next[XO_PLAYERS] = {0, 1};
    for (xo_cell cell = {1, 1}; cell.row <= answer->n; cell.row++) {
        for (cell.col = 1; cell.col <= answer->n; cell.col++) {
            char stone = answer->board[xo_cell_index(cell, answer->n)];
            bool is_last = cell.row == answer->last.row && cell.col == answer->last.col;
            if ((stone == 'X' || stone == 'O') && !is_last) {
                moves[next[stone == 'O']] = cell;
                next[stone == 'O'] += 2;
            }
        }
    }
    moves[answer->t - 1] = answer->last;
}

static xo_answer_code check_position(const xo_answer *answer, xo_cell *moves, xo_square *grid,
                                     xo_answer_finding *found)
{
    int n = answer->n, t = answer->t;
    for (int i = 0; i < n * n; i++) {
        found->crosses += answer->board[i] == 'X';
        found->noughts += answer->board[i] == 'O';
    }
    if (found->crosses != (t + 1) / 2 || found->noughts != t / 2)
        return XO_ANSWER_WRONG_COUNTS;
    if (answer->last.row < 1 || answer->last.row > n || answer->last.col < 1 ||
        answer->last.col > n)
        return XO_ANSWER_OFF_BOARD;
    if (answer->board[xo_cell_index(answer->last, n)] != xo_mover(t))
        return XO_ANSWER_WRONG_STONE;
    order_moves(answer, moves);
    xo_rules rules = {n, n, answer->k, false, false};
    xo_stop stop = xo_kernel_replay(rules, moves, t, grid);
    if (stop.ending != XO_ENDS_WIN && stop.ending != XO_ENDS_EARLY_LINE)
        return XO_ANSWER_NO_FINAL_LINE;
    found->line = xo_last_line(rules, grid, moves, stop.played);
    return stop.ending == XO_ENDS_WIN ? XO_ANSWER_HOLDS : XO_ANSWER_EARLY_LINE;
}

xo_answer_finding xo_check_answer(const xo_answer *answer, xo_cell *moves, xo_square *grid)
{
    xo_answer_finding found = {XO_ANSWER_UNCHECKED, 0, 0, {{0, 0}, {0, 0}, 0}};
    int n = answer->n, k = answer->k, t = answer->t;
    if (k < XO_MIN_K || k > n || n > XO_MAX_SIDE || t < 1 || t > n * n)
        return found;
    if (answer->impossible)
        found.code = xo_game_exists(n, k, t) ? XO_ANSWER_GAME_EXISTS : XO_ANSWER_HOLDS;
    else
        found.code = check_position(answer, moves, grid, &found);
    return found;
}
