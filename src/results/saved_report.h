/* Reads back what `verify --report json` wrote. */
#ifndef XO_SAVED_REPORT_H
#define XO_SAVED_REPORT_H

#include "input.h"

/* What a certificate must keep from one run to the next. The names are static, and "" if absent. */
typedef struct {
    xo_verdict verdict;
    const char *code, *kind, *result;
    long move; /* T if it is verified, or else the move at fault, or 0 */
} xo_outcome;

typedef struct {
    const char *source; /* lasts only for the call */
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
