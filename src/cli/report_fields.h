/* A result of `verify` as named fields: an object of JSON, or a row of CSV. */
#ifndef CLI_REPORT_FIELDS_H
#define CLI_REPORT_FIELDS_H

#include "claim_reader.h"

typedef struct {
    const char *source;
    size_t index; /* from 1 within the source */
    const xo_checked *checked;
    bool has_expectation, as_expected;
} report_row;

void put_json_row(xo_buffer *out, const report_row *row);
void put_csv_header(xo_buffer *out);
void put_csv_row(xo_buffer *out, const report_row *row);

#endif
