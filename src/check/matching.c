#include "matching.h"

#include "pseudolosovia_words.h"

bool xo_matching_load(xo_matching *matching, const xo_archive *archive, xo_report *report)
{
    if (!matching->unchecked && !xo_auditor_load(&matching->auditor, archive, report))
        return false;
    if (!matching->matcher && !(matching->matcher = xo_matcher_create()))
        return xo_out_of_memory(report);
    xo_contradiction pair;
    switch (xo_matcher_load(matching->matcher, archive, &pair)) {
    case XO_MATCHER_LOADED:
        return true;
    case XO_MATCHER_CONTRADICTED:
        if (!matching->unchecked)
            return xo_fault(report, XO_INTERNAL_ERROR,
                            "the matcher sees a contradiction, and the verifier sees none");
        xo_word_contradiction(archive, &pair, report);
        return false;
    case XO_MATCHER_OUT_OF_MEMORY:
        break;
    }
    return xo_out_of_memory(report);
}

bool xo_matching_answer(const xo_matching *matching, xo_archive *archive, size_t first_number,
                        xo_report *report)
{
    xo_matcher_answer(matching->matcher, archive->lookups, archive->lookup_count);
    return matching->unchecked || xo_auditor_check(&matching->auditor, first_number, report);
}

void xo_matching_destroy(xo_matching *matching)
{
    xo_matcher_destroy(matching->matcher);
    xo_auditor_destroy(&matching->auditor);
}
