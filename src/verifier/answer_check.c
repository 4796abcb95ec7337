#include "answer_check.h"

static xo_answer_finding finding_of(xo_answer_code code)
{
    xo_answer_finding found = {code, 0, 0, {{0, 0}, {0, 0}, 0}};
    return found;
}

static int count_marks(xo_answer answer, char mark)
{
    int count = 0;
    //@ LOOP_count_marks
    for (int i = 0; i < answer.n * answer.n; i++)
        count += answer.board[i] == mark;
    return count;
}

static void set_move(xo_cell *moves, int turn, xo_cell cell)
{
    moves[turn] = cell;
}

/* A freestyle line never goes away, so the stones other than the last hold no line just when some
 * order of them makes none. This takes reading order. The counts are right, so each player's stones
 * fill exactly that player's turns. */
static void order_moves(xo_answer answer, xo_cell *moves)
{
    int next[XO_PLAYERS] = {0, 1};
    //@ STEP_count_turns
    //@ LOOP_order_rows
    for (xo_cell cell = {1, 1}; cell.row <= answer.n; cell.row++) {
        //@ LOOP_order_row
        for (cell.col = 1; cell.col <= answer.n; cell.col++) {
            //@ STEP_visit_cell
            char stone = answer.board[xo_cell_index(cell, answer.n)];
            bool is_last = cell.row == answer.last.row && cell.col == answer.last.col;
            if ((stone == 'X' || stone == 'O') && !is_last) {
                set_move(moves, next[stone == 'O'], cell);
                //@ STEP_others_kept
                next[stone == 'O'] += 2;
            }
            //@ STEP_leave_cell
        }
    }
    //@ STEP_turns_filled
    set_move(moves, answer.t - 1, answer.last);
    //@ STEP_all_placed
}

static xo_answer_finding replay_board(xo_answer answer, xo_cell *moves, xo_square *grid)
{
    xo_rules rules = {answer.n, answer.n, answer.k, false, false};
    order_moves(answer, moves);
    //@ STEP_any_order_wins
    xo_stop stop = xo_kernel_replay(rules, moves, answer.t, grid);
    if (stop.ending != XO_ENDS_WIN && stop.ending != XO_ENDS_EARLY_LINE)
        return finding_of(XO_ANSWER_NO_FINAL_LINE);
    xo_answer_finding found =
        finding_of(stop.ending == XO_ENDS_WIN ? XO_ANSWER_HOLDS : XO_ANSWER_EARLY_LINE);
    found.line = xo_last_line(rules, grid, moves, stop.played);
    //@ STEP_line_shows
    return found;
}

static xo_answer_finding check_position(xo_answer answer, xo_cell *moves, xo_square *grid)
{
    int n = answer.n, t = answer.t;
    int crosses = count_marks(answer, 'X'), noughts = count_marks(answer, 'O');
    //@ STEP_other_bytes
    if (crosses + noughts + count_marks(answer, '.') != n * n)
        return finding_of(XO_ANSWER_UNCHECKED);
    if (crosses != (t + 1) / 2 || noughts != t / 2) {
        xo_answer_finding found = finding_of(XO_ANSWER_WRONG_COUNTS);
        found.crosses = crosses;
        found.noughts = noughts;
        return found;
    }
    if (answer.last.row < 1 || answer.last.row > n || answer.last.col < 1 || answer.last.col > n)
        return finding_of(XO_ANSWER_OFF_BOARD);
    //@ STEP_last_inside
    if (answer.board[xo_cell_index(answer.last, n)] != xo_mover(t))
        return finding_of(XO_ANSWER_WRONG_STONE);
    return replay_board(answer, moves, grid);
}

xo_answer_finding xo_check_answer(xo_answer answer, xo_cell *moves, xo_square *grid)
{
    int n = answer.n, k = answer.k, t = answer.t;
    if (k < XO_MIN_K || k > n || n > XO_MAX_SIDE || t < 1 || t > n * n)
        return finding_of(XO_ANSWER_UNCHECKED);
    if (answer.impossible)
        return finding_of(xo_game_exists(n, k, t) ? XO_ANSWER_GAME_EXISTS : XO_ANSWER_HOLDS);
    //@ STEP_every_game_passes
    return check_position(answer, moves, grid);
}
