/* Gives the verifier its memory, and has the finding worded. */
#ifndef XO_CLAIM_CHECK_H
#define XO_CLAIM_CHECK_H

#include "report.h"
#include "verifier.h"

/* True only if the claim holds. Either way, the report says what was proved or why not. `memory`
 * starts zeroed, grows as needed, and serves one claim after another. */
bool xo_check(xo_memory *memory, const xo_claim *claim, xo_finding *finding, xo_report *report);
void xo_memory_destroy(xo_memory *memory);

/* The same for a single claim. */
bool xo_check_one(const xo_claim *claim, xo_report *report);

#endif
