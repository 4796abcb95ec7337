#include "game_check.h"

#include <string.h>

#include "replay.h"

static bool blame_move(xo_report *report, int move)
{
    report->move = move;
    return false;
}

static void add_line_ends(xo_report *report, xo_line line)
{
    xo_report_add(report, ", (%d,%d) to (%d,%d)", line.from.row, line.from.col, line.to.row,
                  line.to.col);
}

static int first_move_on(const xo_certificate *game, xo_cell cell)
{
    int index = 0;
    while (game->moves[index].row != cell.row || game->moves[index].col != cell.col)
        index++;
    return index + 1;
}

static bool check_legal(const xo_certificate *game, const xo_replay *replay, xo_report *report)
{
    if (replay->ending != XO_ENDS_OFF_BOARD && replay->ending != XO_ENDS_OCCUPIED)
        return true;
    int move = replay->played + 1;
    xo_cell cell = game->moves[move - 1];
    if (replay->ending == XO_ENDS_OFF_BOARD)
        xo_fault(report, XO_OFF_BOARD, "%c plays (%d,%d) on move %d, outside the %dx%d board",
                 xo_mover(move), cell.row, cell.col, move, game->rows, game->cols);
    else
        xo_fault(report, XO_OCCUPIED, "%c plays (%d,%d) on move %d, but move %d took that cell",
                 xo_mover(move), cell.row, cell.col, move, first_move_on(game, cell));
    return blame_move(report, move);
}

static bool check_no_early_line(const xo_certificate *game, const xo_replay *replay,
                                xo_report *report)
{
    if (replay->ending != XO_ENDS_EARLY_LINE)
        return true;
    xo_fault(report, XO_EARLY_LINE, "%c completes %d in a row on move %d", xo_mover(replay->played),
             replay->line.length, replay->played);
    add_line_ends(report, replay->line);
    xo_report_add(report, ", but the game goes on to move %d", game->t);
    return blame_move(report, replay->played);
}

static void add_outcome(xo_report *report, const xo_replay *replay)
{
    int moves = replay->played;
    if (replay->ending == XO_ENDS_WIN) {
        xo_report_add(report, "%c wins on move %d", xo_mover(moves), moves);
        add_line_ends(report, replay->line);
    } else if (replay->result == XO_DRAW) {
        xo_report_add(report, "a draw: move %d fills the board with no line", moves);
    } else {
        xo_report_add(report, "unfinished after %d legal move%s: the board decided nothing", moves,
                      xo_plural((size_t)moves));
    }
}

static bool check_result(const xo_certificate *game, const xo_replay *replay, xo_report *report)
{
    if (game->result == replay->result)
        return true;
    const char *claim = xo_result_names[game->result];
    bool claims_win = game->result == XO_X_WINS || game->result == XO_O_WINS;
    if (!claims_win || replay->ending == XO_ENDS_WIN) {
        xo_fault(report, XO_WRONG_RESULT, "the stated result is %s, but the replay says: ", claim);
        add_outcome(report, replay);
    } else if (game->t == 0) {
        xo_fault(report, XO_NO_FINAL_LINE, "%s is said to win, but there are no moves", claim);
    } else {
        xo_cell last = game->moves[game->t - 1];
        xo_fault(report, XO_NO_FINAL_LINE,
                 "%s is said to win, but move %d, %c at (%d,%d), makes no line of %s%d", claim,
                 game->t, xo_mover(game->t), last.row, last.col,
                 game->rule == XO_EXACT ? "exactly " : "", game->k);
    }
    return blame_move(report, game->t);
}

static bool check_board(const xo_certificate *game, const xo_replay *replay, xo_report *report)
{
    if (memcmp(game->board, replay->board, xo_cell_count(game)) == 0)
        return true;
    size_t index = 0;
    while (game->board[index] == replay->board[index])
        index++;
    xo_cell cell = xo_cell_at(index, game->cols);
    return xo_fault(report, XO_BOARD_MISMATCH,
                    "the board has '%c' at (%d,%d), but the moves leave '%c' there",
                    game->board[index], cell.row, cell.col, replay->board[index]);
}

bool xo_check_game(const xo_certificate *game, xo_report *report)
{
    if (game->move_count != (size_t)game->t)
        return xo_fault(report, XO_WRONG_LENGTH, "\"t\" is %d, but \"moves\" holds %zu", game->t,
                        game->move_count);
    xo_replay replay;
    if (!xo_replay_init(&replay, game))
        return xo_out_of_memory(report);
    bool holds = check_legal(game, &replay, report) && check_no_early_line(game, &replay, report) &&
                 check_result(game, &replay, report) && check_board(game, &replay, report);
    if (holds) {
        xo_proved(report, "%dx%d, %s%d in a row: ", game->rows, game->cols,
                  game->rule == XO_EXACT ? "exactly " : "", game->k);
        add_outcome(report, &replay);
    }
    xo_replay_destroy(&replay);
    return holds;
}
