/* Seeded, consistent archives with queries, for problem setters and the benchmark. */
#ifndef XO_ARCHIVE_MAKER_H
#define XO_ARCHIVE_MAKER_H

#include "certificate.h"
#include "random.h"

typedef struct {
    int rows, cols, max_verdict;
    int matches, games; /* games in each match; their product is at most XO_MAX_COUNT */
    int queries;
    int known_percent; /* the other queries are unknown, if the archive leaves such boards */
} xo_archive_plan;

/* The lookups come answered. The caller destroys the certificate, whatever the outcome. */
bool xo_make_archive(xo_archive_plan plan, xo_random *random, xo_certificate *made,
                     xo_report *report);

#endif
