/* Read, then check: every certificate and record reaches a user through here. */
#ifndef XO_CLAIM_READER_H
#define XO_CLAIM_READER_H

#include "claim_check.h"
#include "formats.h"

typedef struct {
    bool read;                  /* if not, the report has the fault, and the rest is empty */
    xo_certificate certificate; /* a record's result is the replay's, unless the two conflict */
    xo_finding finding;
    xo_report report;
} xo_checked;

/* Gives a board that has just been read its finding and its report. */
typedef void (*xo_board_checker)(xo_memory *memory, xo_checked *next);

typedef struct {
    const xo_format *format;
    xo_reading reading;
    xo_memory *memory;
    bool unrecognised;            /* the text starts like no format, and nothing has said so yet */
    xo_board_checker check_board; /* the caller must set it to read boards */
} xo_claim_reader;

/* With no `format`, the text's first word chooses it. `memory` is as for xo_check. */
void xo_claim_reader_init(xo_claim_reader *reader, xo_input *input, const xo_format *format,
                          xo_record_options options, xo_memory *memory);

/* False at the end of the text. Otherwise the caller destroys the certificate. */
bool xo_check_next(xo_claim_reader *reader, xo_checked *next);

#endif
