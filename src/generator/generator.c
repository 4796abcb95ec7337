#include "generator.h"

#include <stdlib.h>
#include <string.h>

#include "construct.h"
#include "refute.h"

static bool make_game(xo_question question, xo_certificate *game)
{
    game->kind = XO_GAME;
    game->result = question.t % 2 == 1 ? XO_X_WINS : XO_O_WINS;
    game->move_count = (size_t)question.t;
    game->moves = malloc(game->move_count * sizeof *game->moves);
    game->board = malloc(xo_cell_count(game));
    if (!game->moves || !game->board)
        return false;
    xo_construct(question, game->board, game->moves);

    char *board = game->board;
    const xo_cell *moves = game->moves;
    memset(board, '.', xo_cell_count(game));
    for (int i = 0; i < question.t; i++)
        board[xo_cell_index(moves[i], question.cols)] = i % 2 == 0 ? 'X' : 'O';
    return true;
}

bool xo_generate(xo_question question, xo_certificate *certificate, xo_report *report)
{
    xo_certificate_ask(certificate, question);
    if (!xo_question_in_limits(question, 1, report))
        return false;
    bool made = false;
    if (xo_find_obstacle(question, &certificate->reason)) {
        certificate->kind = XO_REFUTATION;
        made = certificate->reason != XO_COVER || xo_make_cover(certificate);
    } else {
        made = make_game(question, certificate);
    }
    if (!made)
        xo_certificate_destroy(certificate);
    return made || xo_out_of_memory(report);
}
