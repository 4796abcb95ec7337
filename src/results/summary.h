/* The counts of a run of `verify`, and the line that ends its report. */
#ifndef XO_SUMMARY_H
#define XO_SUMMARY_H

#include "expectation.h"

/* Starts zeroed. */
typedef struct {
    size_t verdicts[XO_MALFORMED + 1];  /* a missing certificate has none */
    size_t outcomes[XO_UNFINISHED + 1]; /* of the verified games */
    size_t statuses[STATUS_ERROR + 1];
    size_t changes[XO_ROW_CHANGES];
    size_t passed_over; /* files in folders, for their names */
} xo_summary;

void xo_summary_add(xo_summary *self, const xo_report_row *row);

/* How many rows did not pass. */
size_t xo_summary_faults(const xo_summary *self);
int xo_summary_status(const xo_summary *self);

void xo_put_summary(xo_buffer *out, const xo_summary *self, xo_expectation expected);

#endif
