/* The codes of faults, and the verdict that each gives. */
#ifndef XO_REPORT_H
#define XO_REPORT_H

#include "message.h"

#define XO_COUNT(array) (sizeof(array) / sizeof((array)[0]))

typedef enum {
    /* rejected */
    XO_WRONG_LENGTH,
    XO_OFF_BOARD,
    XO_OCCUPIED,
    XO_FLOATING,
    XO_EARLY_LINE,
    XO_EARLY_FOUL,
    XO_NO_FINAL_LINE,
    XO_WRONG_RESULT,
    XO_BOARD_MISMATCH,
    XO_BAD_REFUTATION,
    XO_WRONG_LOOKUP,
    XO_MISSED_LOOKUP,
    XO_CONTRADICTION,
    XO_UNREACHABLE,
    /* malformed */
    XO_SYNTAX,
    XO_TRUNCATED,
    XO_BAD_TEXT,
    XO_BAD_NUMBER,
    XO_DUPLICATE_KEY,
    XO_UNKNOWN_KEY,
    XO_MISSING_KEY,
    XO_WRONG_TYPE,
    XO_BAD_VALUE,
    XO_UNSUPPORTED,
    XO_PAST_LIMIT,
    /* no verdict */
    XO_NO_INPUT,
    XO_UNREADABLE,
    XO_OUT_OF_MEMORY,
    XO_INTERNAL_ERROR,
    XO_CODE_COUNT
} xo_code;

const char *xo_code_name(xo_code code);
xo_verdict xo_code_verdict(xo_code code);
const char *xo_verdict_name(xo_verdict verdict);

/* The code decides the verdict. The place is cleared: set it afterwards. Returns false. */
bool xo_fault(xo_report *report, xo_code code, const char *format, ...) XO_PRINTF(3, 4);
bool xo_out_of_memory(xo_report *report);

bool xo_report_is(const xo_report *report, xo_code code);

/* "s", unless the count is 1. */
const char *xo_plural(size_t count);

#endif
