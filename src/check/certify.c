#include "certify.h"

/* A refutation names no rule, and the verifier checks it for freestyle. */
static bool has_refutations(xo_rule_id rule)
{
    switch (rule) {
    case XO_FREESTYLE:
        return true;
    case XO_EXACT:
    case XO_RENJU:
    case XO_CARO:
    case XO_EXACT_CARO:
        break;
    }
    return false;
}

/* A true claim about another board, rule or ending is still no answer. */
static bool answers(const xo_claim *claim, xo_question question, xo_game_options options)
{
    xo_question own = xo_question_of(claim);
    if (own.rows != question.rows || own.cols != question.cols || own.k != question.k ||
        own.t != question.t)
        return false;
    const xo_game *game = &claim->game;
    switch (claim->kind) {
    case XO_GAME:
        return game->rule == options.rule && game->gravity == options.gravity && !game->is_record &&
               (options.draw ? game->result == XO_DRAW
                             : game->result == XO_X_WINS || game->result == XO_O_WINS);
    case XO_REFUTATION:
        return has_refutations(options.rule) && claim->refutation.draw == options.draw;
    case XO_MATCHES:
        break;
    }
    return false;
}

bool xo_check_generated(xo_memory *memory, xo_question question, xo_game_options options,
                        const xo_claim *answer, xo_report *report)
{
    if (!answers(answer, question, options))
        return xo_fault(report, XO_WRONG_RESULT, "the certificate answers another question");
    xo_finding finding;
    return xo_check(memory, answer, &finding, report);
}

bool xo_certify_as(xo_question question, xo_game_options options, const uint64_t *seed,
                   xo_certificate *certificate, xo_report *report)
{
    xo_memory memory = {0};
    bool certified = xo_generate_as(question, options, seed, certificate, report) &&
                     xo_check_generated(&memory, question, options, &certificate->claim, report);
    xo_memory_destroy(&memory);
    return certified;
}

bool xo_certify(xo_question question, const uint64_t *seed, xo_certificate *certificate,
                xo_report *report)
{
    return xo_certify_as(question, (xo_game_options){0}, seed, certificate, report);
}
