#include "explain.h"

#include "certificate.h"
#include "game_words.h"
#include "pseudolosovia_words.h"
#include "refutation_words.h"

/* Each wording leaves the report as it is if the claim went unchecked. */
bool xo_explain(const xo_claim *claim, const xo_finding *finding, xo_naming naming,
                xo_report *report)
{
    static const xo_report unchecked = {XO_FAILED, "internal-error",
                                        .message = "the verifier could not check the claim"};
    *report = unchecked;
    switch (claim->kind) {
    case XO_GAME:
        if (xo_question_in_limits(xo_question_of(claim), 0, report))
            xo_word_game(&claim->game, &finding->game, naming, report);
        break;
    case XO_REFUTATION:
        if (xo_question_in_limits(xo_question_of(claim), 0, report))
            xo_word_refutation(&claim->refutation, &finding->refutation, naming, report);
        break;
    case XO_MATCHES:
        xo_word_audit(&claim->archive, &finding->audit, 1, report);
        break;
    }
    if (finding->holds != (report->verdict == XO_VERIFIED))
        *report = unchecked;
    return report->verdict == XO_VERIFIED;
}
