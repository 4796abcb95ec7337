#include "generator.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "construct.h"
#include "refute.h"
#include "vary.h"

static bool make_game(xo_question question, const uint64_t *seed, xo_certificate *game)
{
    game->kind = XO_GAME;
    game->result = question.t % 2 == 1 ? XO_X_WINS : XO_O_WINS;
    game->move_count = (size_t)question.t;
    game->moves = malloc(game->move_count * sizeof *game->moves);
    game->board = malloc(xo_cell_count(game));
    if (!game->moves || !game->board)
        return false;
    xo_construct(question, game->board, game->moves);
    if (seed && !xo_vary(question, *seed, game->moves))
        return false;

    char *board = game->board;
    const xo_cell *moves = game->moves;
    memset(board, '.', xo_cell_count(game));
    for (int i = 0; i < question.t; i++)
        board[xo_cell_index(moves[i], question.cols)] = i % 2 == 0 ? 'X' : 'O';
    return true;
}

static bool record_seed(xo_certificate *certificate, uint64_t seed)
{
    char digits[24];
    snprintf(digits, sizeof digits, "%" PRIu64, seed);
    return xo_meta_add(certificate, "seed", digits);
}

bool xo_generate(xo_question question, const uint64_t *seed, xo_certificate *certificate,
                 xo_report *report)
{
    xo_certificate_ask(certificate, question);
    if (!xo_question_in_limits(question, 1, report))
        return false;
    bool made = false;
    if (xo_find_obstacle(question, &certificate->reason)) {
        certificate->kind = XO_REFUTATION;
        made = certificate->reason != XO_COVER || xo_make_cover(certificate);
    } else {
        made = make_game(question, seed, certificate);
    }
    made = made && (!seed || record_seed(certificate, *seed));
    if (!made)
        xo_certificate_destroy(certificate);
    return made || xo_out_of_memory(report);
}
