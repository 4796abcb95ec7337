#include "certify.h"

#include "generator.h"
#include "verifier.h"

bool xo_check_answer(xo_question question, const xo_certificate *answer, xo_report *report)
{
    /* A true certificate about another board, or about a draw, is still no answer. */
    bool same = answer->rows == question.rows && answer->cols == question.cols &&
                answer->k == question.k && answer->t == question.t && answer->rule == XO_FREESTYLE;
    bool won = answer->result == XO_X_WINS || answer->result == XO_O_WINS;
    if (!same || !(answer->kind == XO_REFUTATION || (answer->kind == XO_GAME && won)))
        return xo_fault(report, XO_WRONG_RESULT, "the certificate answers another question");
    return xo_verify(answer, report);
}

bool xo_certify(xo_question question, const uint64_t *seed, xo_certificate *certificate,
                xo_report *report)
{
    return xo_generate(question, seed, certificate, report) &&
           xo_check_answer(question, certificate, report);
}
