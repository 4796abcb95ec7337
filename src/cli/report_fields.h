/* A result of `verify` as named fields: an object of JSON, or a row of CSV. */
#ifndef CLI_REPORT_FIELDS_H
#define CLI_REPORT_FIELDS_H

#include "claim_reader.h"
#include "saved_report.h"

/* Against a baseline. */
typedef enum { UNCHANGED, CHANGED, NEW, MISSING, CHANGE_COUNT } row_change;

typedef struct {
    const char *source;
    size_t index; /* from 1 within the source */
    const xo_checked *checked;
    bool has_expectation, as_expected;
    row_change change; /* a MISSING row has only a message in `checked` */
    xo_place
        place; /* to point to: its fault or its first line, or its entry if MISSING; or zeros */
} report_row;

const char *change_name(row_change change);
const char *row_verdict(const report_row *row);
/* The code, or what stands for it in a row that did not pass. */
const char *row_fault(const report_row *row);
/* What a baseline will hold of this row. */
xo_outcome outcome_of(const report_row *row);

void put_json_row(xo_buffer *out, const report_row *row);
void put_csv_header(xo_buffer *out, bool with_change);
void put_csv_row(xo_buffer *out, const report_row *row, bool with_change);

#endif
