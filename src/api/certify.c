#include "certify.h"

#include "generator.h"

/* A true claim about another board, or about a draw, is still no answer. */
static bool answers(const xo_claim *claim, xo_question question)
{
    xo_question own = xo_question_of(claim);
    if (own.rows != question.rows || own.cols != question.cols || own.k != question.k ||
        own.t != question.t)
        return false;
    switch (claim->kind) {
    case XO_GAME:
        return claim->game.rule == XO_FREESTYLE && !claim->game.gravity && !claim->game.is_record &&
               (claim->game.result == XO_X_WINS || claim->game.result == XO_O_WINS);
    case XO_REFUTATION:
        return true;
    case XO_MATCHES:
        break;
    }
    return false;
}

bool xo_check_generated(xo_memory *memory, xo_question question, const xo_claim *answer,
                        xo_report *report)
{
    if (!answers(answer, question))
        return xo_fault(report, XO_WRONG_RESULT, "the certificate answers another question");
    xo_finding finding;
    return xo_check(memory, answer, &finding, report);
}

bool xo_certify(xo_question question, const uint64_t *seed, xo_certificate *certificate,
                xo_report *report)
{
    xo_memory memory = {0};
    bool certified = xo_generate(question, seed, certificate, report) &&
                     xo_check_generated(&memory, question, &certificate->claim, report);
    xo_memory_destroy(&memory);
    return certified;
}
