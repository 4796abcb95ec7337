#include "generator.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "construct.h"
#include "refute.h"
#include "vary.h"

static bool make_game(xo_question question, const uint64_t *seed, xo_claim *claim)
{
    *claim = (xo_claim){XO_GAME, .game = {question.rows, question.cols, question.k, question.t,
                                          .rule = XO_FREESTYLE}};
    xo_game *game = &claim->game;
    game->result = question.t % 2 == 1 ? XO_X_WINS : XO_O_WINS;
    game->move_count = (size_t)question.t;
    game->moves = malloc(game->move_count * sizeof *game->moves);
    game->board = malloc(xo_cell_count(game->rows, game->cols));
    if (!game->moves || !game->board)
        return false;
    xo_construct(question, game->board, game->moves);
    if (seed && !xo_vary(question, *seed, game->moves))
        return false;

    char *board = game->board;
    const xo_cell *moves = game->moves;
    memset(board, '.', xo_cell_count(game->rows, game->cols));
    for (int i = 0; i < question.t; i++)
        board[xo_cell_index(moves[i], question.cols)] = i % 2 == 0 ? 'X' : 'O';
    return true;
}

static bool make_refutation(xo_question q, xo_reason reason, xo_claim *claim)
{
    *claim = (xo_claim){XO_REFUTATION, .refutation = {q.rows, q.cols, q.k, q.t, .reason = reason}};
    return reason != XO_COVER || xo_make_cover(&claim->refutation);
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
    xo_certificate_init(certificate);
    if (!xo_question_in_limits(question, 1, report))
        return false;
    xo_reason reason;
    bool made = xo_find_obstacle(question, &reason)
                    ? make_refutation(question, reason, &certificate->claim)
                    : make_game(question, seed, &certificate->claim);
    made = made && (!seed || record_seed(certificate, *seed));
    if (!made)
        xo_certificate_destroy(certificate);
    return made || xo_out_of_memory(report);
}
