/* Words the verifier's findings. */
#ifndef XO_EXPLAIN_H
#define XO_EXPLAIN_H

#include "report.h"
#include "verifier.h"

/* The report is XO_VERIFIED just when the finding holds. Returns that. */
bool xo_explain(const xo_claim *claim, const xo_finding *finding, xo_report *report);

#endif
