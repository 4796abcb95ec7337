/* An audit with its memory and its words. Packaged checkers hold this file too. */
#ifndef XO_AUDITOR_H
#define XO_AUDITOR_H

#include "pseudolosovia_audit.h"
#include "report.h"

/* Makes the memory large enough for the archive. It starts zeroed. False if memory runs out. */
bool xo_audit_memory_fit(xo_audit_memory *memory, const xo_archive *archive);
void xo_audit_memory_destroy(xo_audit_memory *memory);

/* Starts zeroed, and serves one archive after another. */
typedef struct {
    const xo_archive *archive; /* its lookups may change after it is loaded */
    xo_audit_memory memory;
    xo_audit audit;
} xo_auditor;

/* Whether the archive is consistent, and then whether its lookups, which are numbered from
 * `first_number`, are right. The report is written only for a fault. */
bool xo_auditor_load(xo_auditor *auditor, const xo_archive *archive, xo_report *report);
bool xo_auditor_check(const xo_auditor *auditor, size_t first_number, xo_report *report);
void xo_auditor_destroy(xo_auditor *auditor);

#endif
