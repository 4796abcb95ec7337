#include "generator.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "construct.h"
#include "draw.h"
#include "find.h"
#include "play_rule.h"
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

/* One block is enough: a full board has four stones in it. */
static bool refute_draw(xo_question q, xo_claim *claim)
{
    xo_cell *block = malloc(sizeof *block);
    *claim = (xo_claim){XO_REFUTATION, .refutation = {q.rows, q.cols, q.k, q.t, XO_COVER, block,
                                                      .block_count = 1, .draw = true}};
    if (block)
        *block = (xo_cell){1, 1};
    return block != NULL;
}

static bool make_claim(xo_question q, xo_game_options options, const uint64_t *seed,
                       xo_claim *claim, xo_report *report)
{
    xo_reason reason;
    if (!xo_is_unrestricted(xo_play_rule_of(options.rule)))
        return xo_search_for_game(q, options, seed, claim, report);
    if (options.draw && !xo_has_plain_draw((xo_variant){q.rows, q.cols, .k = q.k}))
        return refute_draw(q, claim) || xo_out_of_memory(report);
    if (!options.draw && xo_find_obstacle(q, &reason))
        return make_refutation(q, reason, claim) || xo_out_of_memory(report);
    if (options.draw || options.gravity || options.careful)
        return xo_search_for_game(q, options, seed, claim, report);
    return make_game(q, seed, claim) || xo_out_of_memory(report);
}

static bool record_seed(xo_certificate *certificate, uint64_t seed)
{
    char digits[24];
    snprintf(digits, sizeof digits, "%" PRIu64, seed);
    return xo_meta_add(certificate, "seed", digits);
}

static bool suits_options(xo_question q, xo_game_options options, xo_report *report)
{
    if (options.draw && q.t != q.rows * q.cols)
        return xo_fault(report, XO_BAD_VALUE,
                        "a draw fills the %dx%d board, so T must be %d, found %d", q.rows, q.cols,
                        q.rows * q.cols, q.t);
    return xo_k_is_allowed(options.rule, xo_play_rule_of(options.rule).only_k, q.k, report);
}

bool xo_generate_as(xo_question question, xo_game_options options, const uint64_t *seed,
                    xo_certificate *certificate, xo_report *report)
{
    xo_certificate_init(certificate);
    bool made = xo_question_in_limits(question, 1, report) &&
                suits_options(question, options, report) &&
                make_claim(question, options, seed, &certificate->claim, report) &&
                (!seed || record_seed(certificate, *seed) || xo_out_of_memory(report));
    if (!made)
        xo_certificate_destroy(certificate);
    return made;
}

bool xo_generate(xo_question question, const uint64_t *seed, xo_certificate *certificate,
                 xo_report *report)
{
    return xo_generate_as(question, (xo_game_options){0}, seed, certificate, report);
}
