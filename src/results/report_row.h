/* A result of `verify` as named fields: an object of JSON, or a row of CSV. */
#ifndef XO_REPORT_ROW_H
#define XO_REPORT_ROW_H

#include "claim_reader.h"
#include "saved_report.h"
#include "status.h"

/* Against a baseline. */
typedef enum {
    XO_ROW_UNCHANGED,
    XO_ROW_CHANGED,
    XO_ROW_NEW,
    XO_ROW_MISSING,
    XO_ROW_CHANGES
} xo_row_change;

typedef struct {
    const char *source;
    size_t index; /* from 1 within the source */
    const xo_checked *checked;
    const char *digest; /* NULL without --strict */
    bool has_expectation, as_expected;
    xo_row_change change; /* a XO_ROW_MISSING row has only a message in `checked` */
    /* To point to: its fault or its first line, or its entry if XO_ROW_MISSING; or zeros. */
    xo_place place;
    int status;
    const char *surprise; /* words that follow its message if it is not as expected, or "" */
} xo_report_row;

const char *xo_change_name(xo_row_change change);
const char *xo_row_verdict(const xo_report_row *row);
/* The code, or what stands for it in a row that did not pass. */
const char *xo_row_fault(const xo_report_row *row);
/* What a baseline will hold of this row. Its details last as long as the row. */
xo_outcome xo_outcome_of(const xo_report_row *row);

/* Such as games/a.json:7:14, or games/b.jsonl#3. */
void xo_put_row_name(xo_buffer *out, const xo_report_row *row);

void xo_put_json_row(xo_buffer *out, const xo_report_row *row);

/* The columns of CSV that come with an option. */
typedef struct {
    bool change, digest, forbidden;
} xo_extra_columns;

void xo_put_csv_header(xo_buffer *out, xo_extra_columns extra);
void xo_put_csv_row(xo_buffer *out, const xo_report_row *row, xo_extra_columns extra);

#endif
