/* What `verify` prints: a result for each certificate, and a summary. */
#ifndef CLI_VERIFY_REPORT_H
#define CLI_VERIFY_REPORT_H

#include <stdio.h>

#include "expectation.h"

typedef enum { REPORT_TEXT, REPORT_JSON, REPORT_JUNIT, REPORT_CSV, REPORT_GITHUB } report_format;

typedef struct {
    report_format format;
    expectation expected;
    bool colour;
    FILE *cases; /* JUnit needs its counts first, so the cases wait in a temporary file */
    double started, last_result; /* in seconds, for JUnit */
    xo_buffer text, surprise;
    size_t verdicts[XO_MALFORMED + 1];
    size_t outcomes[XO_UNFINISHED + 1]; /* of the verified games */
    size_t failures, errors;            /* results that did not pass, by their exit status */
    size_t changes[CHANGE_COUNT];
    size_t passed_over; /* files in folders, for their names */
} reporter;

bool reporter_init(reporter *self, report_format format, expectation expected);
/* `index` counts from 1 within the source. `place` is as in a report_row. */
void reporter_add(reporter *self, const char *source, size_t index, const xo_checked *checked,
                  xo_place place);
/* Once every source has been read: adds each entry of the baseline that nothing has met. */
void reporter_add_missing(reporter *self);
size_t reporter_total(const reporter *self);

/* Prints the summary, releases everything, and returns the exit status. */
int reporter_finish(reporter *self);

#endif
