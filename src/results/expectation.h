/* Whether a result of `verify` passes: by its verdict, by --expect, or by --expect-from. */
#ifndef XO_EXPECTATION_H
#define XO_EXPECTATION_H

#include "baseline.h"
#include "report_row.h"

/* At most one is set. */
typedef struct {
    const char *name; /* a verdict or a code */
    xo_baseline *earlier;
} xo_expectation;

/* Fills in the row's `as_expected` and `change`, and returns its exit status. If it is not as
 * expected, `surprise` gets the words that follow its message. */
int xo_expectation_judge(xo_expectation wanted, xo_report_row *row, xo_buffer *surprise);

#endif
