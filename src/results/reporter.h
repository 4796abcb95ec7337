/* The report of `verify`: a row for each certificate, and a summary. */
#ifndef XO_REPORTER_H
#define XO_REPORTER_H

#include "junit.h"
#include "summary.h"

typedef enum {
    XO_REPORT_TEXT,
    XO_REPORT_JSON,
    XO_REPORT_JUNIT,
    XO_REPORT_CSV,
    XO_REPORT_GITHUB
} xo_report_form;

/* Set the first six, and leave the rest zeroed. */
typedef struct {
    xo_report_form form;
    xo_expectation expected;
    bool is_strict, lists_forbidden;
    FILE *stream;
    FILE *remarks; /* gets the summary, unless the form is text */
    bool colour;
    xo_summary summary;
    xo_junit junit;
    xo_buffer text, name, message, surprise;
} xo_reporter;

bool xo_reporter_start(xo_reporter *self, xo_report *fault);

/* Writes a certificate's row, and returns its status. `index` counts from 1 within the source, and
 * `digest` and `place` are as in a row. An error is no verdict, so only JUnit and GitHub get a row
 * for one: the caller tells the user of it. */
int xo_reporter_add(xo_reporter *self, const char *source, size_t index, const xo_checked *checked,
                    const char *digest, xo_place place);
/* Once every source has been read: adds each entry of the baseline that nothing has met. */
void xo_reporter_add_missing(xo_reporter *self);

/* Ends the report, and releases everything but `summary`. False if the report is not whole. */
bool xo_reporter_finish(xo_reporter *self, xo_report *fault);

#endif
