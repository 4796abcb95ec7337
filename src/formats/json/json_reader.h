/* Reads certificates one at a time: a single one, several in a row, or arrays of them. */
#ifndef XO_JSON_READER_H
#define XO_JSON_READER_H

#include "certificate.h"
#include "input.h"

typedef enum {
    XO_READ_END,
    XO_READ_FAULT, /* see the report; the next call goes on with whatever can still be read */
    XO_READ_CERTIFICATE
} xo_read_outcome;

typedef struct {
    xo_input *input;
    bool in_array;
    bool lost; /* the last document had no clear end */
    bool finished;
} xo_json_reader;

void xo_json_reader_init(xo_json_reader *reader, xo_input *input);

/* `certificate` is always initialised, and is filled only for XO_READ_CERTIFICATE. */
xo_read_outcome xo_json_next(xo_json_reader *reader, xo_certificate *certificate,
                             xo_report *report);

#endif
