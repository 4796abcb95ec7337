/* Words the verifier's findings. */
#ifndef XO_EXPLAIN_H
#define XO_EXPLAIN_H

#include "cell_names.h"
#include "report.h"
#include "verifier.h"

/* The report is XO_VERIFIED just when the finding holds. Returns that. */
bool xo_explain(const xo_claim *claim, const xo_finding *finding, xo_naming naming,
                xo_report *report);

#endif
