#include "replay.h"

#include <stdlib.h>
#include <string.h>

/* How many stones like the one on `cell` follow it in one direction. */
static int stones_beyond(const xo_certificate *game, const char *board, xo_cell cell, int down,
                         int right)
{
    char stone = board[xo_cell_index(cell, game->cols)];
    for (int count = 0;; count++) {
        cell.row += down;
        cell.col += right;
        if (cell.row < 1 || cell.row > game->rows || cell.col < 1 || cell.col > game->cols ||
            board[xo_cell_index(cell, game->cols)] != stone)
            return count;
    }
}

/* Only for messages and pictures: the kernel has already decided that there is a line. */
static void locate_line(const xo_certificate *game, xo_replay *replay)
{
    static const int steps[XO_DIRECTIONS][2] = {{0, 1}, {1, 0}, {1, 1}, {1, -1}};
    xo_cell last = game->moves[replay->played - 1];
    for (int i = 0; i < XO_DIRECTIONS && replay->line.length == 0; i++) {
        int down = steps[i][0], right = steps[i][1];
        int before = stones_beyond(game, replay->board, last, -down, -right);
        int after = stones_beyond(game, replay->board, last, down, right);
        xo_line run = {{last.row - before * down, last.col - before * right},
                       {last.row + after * down, last.col + after * right},
                       before + 1 + after};
        if (game->rule == XO_EXACT ? run.length == game->k : run.length >= game->k)
            replay->line = run;
    }
}

static void paint_board(const xo_certificate *game, int played, char *board)
{
    const xo_cell *moves = game->moves;
    int cols = game->cols;
    memset(board, '.', xo_cell_count(game));
    for (int i = 0; i < played; i++)
        board[xo_cell_index(moves[i], cols)] = xo_mover(i + 1);
}

/* A fresh page faults when it is first read, and again when it is first written. A game that will
 * reach most pages halves that cost by writing to each at once. */
static xo_square *zeroed_grid(const xo_certificate *game)
{
    size_t squares = (size_t)(game->rows + 2) * (size_t)(game->cols + 2);
    xo_square *grid = (xo_square *)calloc(squares, sizeof *grid);
    for (size_t i = 0; grid && i < squares && i < game->move_count; i += 4096 / sizeof *grid)
        ((volatile xo_square *)grid)[i].run[0][0] = 0;
    return grid;
}

bool xo_replay_init(xo_replay *replay, const xo_certificate *game)
{
    memset(replay, 0, sizeof *replay);
    xo_square *grid = zeroed_grid(game);
    if (!grid)
        return false;
    xo_rules rules = {game->rows, game->cols, game->k, game->rule == XO_EXACT};
    xo_stop stop = xo_kernel_replay(rules, game->moves, (int)game->move_count, grid);
    free(grid);

    replay->ending = stop.ending;
    replay->played = stop.played;
    replay->board = (char *)malloc(xo_cell_count(game));
    if (!replay->board)
        return false;
    paint_board(game, stop.played, replay->board);
    if (stop.ending == XO_ENDS_WIN || stop.ending == XO_ENDS_EARLY_LINE) {
        replay->result = xo_mover(stop.played) == 'X' ? XO_X_WINS : XO_O_WINS;
        locate_line(game, replay);
    } else {
        replay->result = (size_t)stop.played == xo_cell_count(game) ? XO_DRAW : XO_UNFINISHED;
    }
    return true;
}

void xo_replay_destroy(xo_replay *replay)
{
    free(replay->board);
    replay->board = NULL;
}
