/* Reads back what `verify --report json` wrote. */
#ifndef XO_SAVED_REPORT_H
#define XO_SAVED_REPORT_H

#include "input.h"
#include "outcome.h"

typedef struct {
    const char *source; /* lasts only for the call, like the outcome's details */
    size_t index;
    xo_outcome outcome;
    long line; /* in the report */
} xo_saved_result;

/* The verdict in a row that stands for a certificate that is gone. Such a row is no result. */
#define XO_MISSING "missing"

/* Gives each result to `take`, which returns false if memory runs out. Stops at the first fault. */
bool xo_read_saved_report(xo_input *input, bool (*take)(void *context, const xo_saved_result *),
                          void *context, xo_report *fault);

#endif
