#include "play.h"

#include <stdlib.h>
#include <string.h>

#include "fouls.h"

bool xo_play_init(xo_play *play, xo_variant variant)
{
    int width = variant.cols + 2, size = (variant.rows + 2) * width, count = 0;
    *play = (xo_play){variant, xo_play_rule_of(variant.rule), width, size,
                      .steps = {1, width, width + 1, width - 1}};
    play->owners = malloc((size_t)size);
    play->cells = malloc((size_t)size * sizeof *play->cells);
    play->places = malloc((size_t)size * sizeof *play->places);
    if (!play->owners || !play->cells || !play->places)
        return false;
    memset(play->owners, XO_BORDER, (size_t)size);
    for (int row = 1; row <= variant.rows; row++) {
        for (int col = 1; col <= variant.cols; col++) {
            int cell = xo_play_cell(play, row, col);
            play->owners[cell] = XO_VACANT;
            play->places[cell] = count;
            play->cells[count++] = cell;
        }
    }
    return true;
}

void xo_play_destroy(xo_play *play)
{
    free(play->owners);
    free(play->cells);
    free(play->places);
}

static bool wins_along(const xo_play *play, int cell, int step, int player)
{
    int back = xo_play_past_run(play, cell, -step, player);
    int forth = xo_play_past_run(play, cell, step, player);
    if (forth - back <= play->variant.k * step) /* most runs are short, and division is slow */
        return false;
    int excess = (forth - back) / step - 1 - play->variant.k;
    bool shut = play->owners[back] == !player && play->owners[forth] == !player;
    xo_player_rule own = play->meaning.players[player];
    return excess == 0 ? !(own.shuts && shut) : !own.exact;
}

xo_effect xo_play_effect(xo_play *play, int cell, int player)
{
    for (int axis = 0; axis < XO_AXES; axis++)
        if (wins_along(play, cell, play->steps[axis], player))
            return XO_MAKES_LINE;
    bool fouls = play->meaning.players[player].fouls && xo_black_fouls(play, cell);
    return fouls ? XO_FOULS : XO_GOES_ON;
}

void xo_play_push(xo_play *play, int cell)
{
    int displaced = play->cells[play->played];
    play->places[displaced] = play->places[cell];
    play->cells[play->places[cell]] = displaced;
    play->places[cell] = play->played;
    play->cells[play->played] = cell;
    play->owners[cell] = (unsigned char)(play->played++ % 2);
}

void xo_play_rewind(xo_play *play, int played)
{
    while (play->played > played)
        play->owners[play->cells[--play->played]] = XO_VACANT;
}

bool xo_play_claim(const xo_play *play, xo_result result, xo_claim *claim)
{
    xo_variant v = play->variant;
    *claim = (xo_claim){XO_GAME, .game = {v.rows, v.cols, v.k, play->played, v.rule, v.gravity,
                                          .result = result, .move_count = (size_t)play->played}};
    xo_game *game = &claim->game;
    game->moves = malloc((game->move_count + 1) * sizeof *game->moves);
    game->board = malloc(xo_cell_count(v.rows, v.cols));
    if (!game->moves || !game->board)
        return false;
    memset(game->board, '.', xo_cell_count(v.rows, v.cols));
    for (int i = 0; i < play->played; i++) {
        game->moves[i] = (xo_cell){play->cells[i] / play->width, play->cells[i] % play->width};
        game->board[xo_cell_index(game->moves[i], v.cols)] = xo_mover(i + 1);
    }
    return true;
}
