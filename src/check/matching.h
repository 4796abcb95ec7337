/* The matcher's answers reach a user only through here, and so only after the audit. */
#ifndef XO_MATCHING_H
#define XO_MATCHING_H

#include "auditor.h"
#include "matcher.h"

/* Starts zeroed but for `unchecked`, and serves one archive after another. */
typedef struct {
    bool unchecked; /* the user has chosen to trust the matcher */
    xo_matcher *matcher;
    xo_auditor auditor;
} xo_matching;

bool xo_matching_load(xo_matching *matching, const xo_archive *archive, xo_report *report);

/* Fills in the lookups of the archive that was loaded. They are numbered from `first_number`. */
bool xo_matching_answer(const xo_matching *matching, xo_archive *archive, size_t first_number,
                        xo_report *report);
void xo_matching_destroy(xo_matching *matching);

#endif
