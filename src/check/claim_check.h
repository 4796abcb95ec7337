/* Gives the verifier its memory, and has the finding worded. */
#ifndef XO_CLAIM_CHECK_H
#define XO_CLAIM_CHECK_H

#include "cell_names.h"
#include "report.h"
#include "verifier.h"

/* True only if the claim holds. Either way, the report says what was proved or why not. `memory`
 * starts zeroed, grows as needed, and serves one claim after another. */
bool xo_check(xo_memory *memory, const xo_claim *claim, xo_finding *finding, xo_report *report);
void xo_memory_destroy(xo_memory *memory);

/* As xo_check, which names cells in numbers. */
bool xo_check_with_naming(xo_memory *memory, const xo_claim *claim, xo_naming naming,
                          xo_finding *finding, xo_report *report);

/* As xo_check, for a single claim. */
bool xo_check_one(const xo_claim *claim, xo_report *report);

#endif
