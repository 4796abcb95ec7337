/* A freestyle line never goes away, so the stones other than the last hold no line just when some
 * order of them makes none, and then every order does. This takes reading order and replays it. */
#include "position.h"

#include <stdlib.h>

#include "game_check.h"
#include "replay.h"

static bool check_stone_counts(const xo_certificate *game, xo_report *report)
{
    int crosses = 0, noughts = 0;
    for (size_t i = 0, cells = xo_cell_count(game); i < cells; i++) {
        crosses += game->board[i] == 'X';
        noughts += game->board[i] == 'O';
    }
    if (crosses == (game->t + 1) / 2 && noughts == game->t / 2)
        return true;
    return xo_fault(report, XO_WRONG_LENGTH,
                    "the board has %d X and %d O, but move %d leaves %d and %d", crosses, noughts,
                    game->t, (game->t + 1) / 2, game->t / 2);
}

static bool check_last_cell(const xo_certificate *game, xo_cell last, xo_report *report)
{
    if (last.row < 1 || last.row > game->rows || last.col < 1 || last.col > game->cols)
        return xo_fault(report, XO_OFF_BOARD,
                        "the last move (%d,%d) is off the board; rows and columns count from 1",
                        last.row, last.col);
    char stone = game->board[xo_cell_index(last, game->cols)];
    if (stone != xo_mover(game->t))
        return xo_fault(report, XO_BOARD_MISMATCH, "move %d is %c's, but (%d,%d) holds '%c'",
                        game->t, xo_mover(game->t), last.row, last.col, stone);
    return true;
}

/* The counts are right, so each player's stones fill exactly that player's turns. */
static void order_moves(const xo_certificate *game, xo_cell last, xo_cell *moves)
{
    const char *stone = game->board, *skipped = stone + xo_cell_index(last, game->cols);
    size_t next_cross = 0, next_nought = 1;
    for (xo_cell cell = {1, 1}; cell.row <= game->rows; cell.row++) {
        for (cell.col = 1; cell.col <= game->cols; cell.col++, stone++) {
            if (*stone == '.' || stone == skipped)
                continue;
            size_t is_cross = *stone == 'X';
            moves[is_cross ? next_cross : next_nought] = cell;
            next_cross += 2 * is_cross;
            next_nought += 2 - 2 * is_cross;
        }
    }
    moves[game->t - 1] = last;
}

/* The move order was our choice, so a contestant is told of the line and not of its move. */
static bool explain_early_line(const xo_certificate *game, xo_report *report)
{
    xo_replay replay;
    if (!xo_replay_init(&replay, game))
        return xo_out_of_memory(report);
    xo_line line = replay.line;
    xo_fault(report, XO_EARLY_LINE, "%c has %d in a row, (%d,%d) to (%d,%d), before the last move",
             xo_mover(replay.played), line.length, line.from.row, line.from.col, line.to.row,
             line.to.col);
    xo_replay_destroy(&replay);
    return false;
}

bool xo_check_position(xo_certificate *game, xo_cell last, xo_report *report)
{
    if (!check_stone_counts(game, report) || !check_last_cell(game, last, report))
        return false;
    game->moves = (xo_cell *)malloc((size_t)game->t * sizeof *game->moves);
    if (!game->moves)
        return xo_out_of_memory(report);
    game->move_count = (size_t)game->t;
    game->result = xo_mover(game->t) == 'X' ? XO_X_WINS : XO_O_WINS;
    order_moves(game, last, game->moves);
    if (xo_check_game(game, report))
        return true;
    if (xo_report_is(report, XO_NO_FINAL_LINE))
        return xo_fault(report, XO_NO_FINAL_LINE, "the last move (%d,%d) makes no line of %d",
                        last.row, last.col, game->k);
    return xo_report_is(report, XO_EARLY_LINE) && explain_early_line(game, report);
}
