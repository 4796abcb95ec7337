/* The files that are kept of a failing test: test-007.in, .out, .ans and .txt. */
#ifndef XO_EVIDENCE_H
#define XO_EVIDENCE_H

#include "trial.h"

/* Makes the folder and its parents. */
bool xo_prepare_evidence(const char *folder, xo_report *report);

/* These use the plan's `keep`, and do nothing without it. */
bool xo_save_evidence(const xo_trial_plan *plan, const xo_trial *trial, const xo_buffer *output,
                      xo_report *report);
void xo_drop_evidence(const xo_trial_plan *plan, size_t index);
/* Removes what an earlier grading kept, but not the failures among these trials. */
void xo_drop_old_evidence(const xo_trial_plan *plan, const xo_trial *trials, size_t count);

#endif
