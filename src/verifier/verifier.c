#include "verifier.h"

#include "game_check.h"
#include "pseudolosovia_audit.h"
#include "refutation_check.h"

bool xo_verify(const xo_certificate *certificate, xo_report *report)
{
    if (certificate->kind == XO_MATCHES)
        return xo_check_matches(certificate, report);
    /* The checks below, and the kernel's proof, assume these limits. */
    xo_question question = {certificate->rows, certificate->cols, certificate->k, certificate->t};
    if (!xo_question_in_limits(question, 0, report))
        return false;
    if (certificate->kind == XO_GAME)
        return xo_check_game(certificate, report);
    return xo_check_refutation(certificate, report);
}
