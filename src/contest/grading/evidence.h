/* The files that are kept of a failing test: test-007.in, .out, .ans and .txt. */
#ifndef XO_EVIDENCE_H
#define XO_EVIDENCE_H

#include "trial.h"

/* Makes the folder and its parents, and removes what an earlier grading kept there. */
bool xo_prepare_evidence(const char *folder, xo_report *report);

/* Both use the plan's `keep`, and do nothing without it. */
bool xo_save_evidence(const xo_trial_plan *plan, const xo_trial *trial, const xo_buffer *output,
                      xo_report *report);
void xo_drop_evidence(const xo_trial_plan *plan, size_t index);

#endif
