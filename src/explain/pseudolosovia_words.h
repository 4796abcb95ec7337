#ifndef XO_PSEUDOLOSOVIA_WORDS_H
#define XO_PSEUDOLOSOVIA_WORDS_H

#include "pseudolosovia_marks.h"
#include "report.h"

/* `first_number` is what to call the archive's first lookup. */
void xo_word_audit(const xo_archive *archive, const xo_audit_finding *found, size_t first_number,
                   xo_report *report);
void xo_word_contradiction(const xo_archive *archive, const xo_contradiction *pair,
                           xo_report *report);

/* Adds to the message what a contestant replied, and what is right. */
void xo_add_wrong_reply(const xo_archive *archive, xo_reply reply, const xo_lookup *truth,
                        xo_report *ruling);
/* For what xo_check_marks gives, if no reply was wrong. */
void xo_word_marks(xo_audit_code code, xo_report *ruling);

#endif
