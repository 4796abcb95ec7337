/* Whether a result of `verify` passes: by its verdict, by --expect, or by --expect-from. */
#ifndef CLI_EXPECTATION_H
#define CLI_EXPECTATION_H

#include "baseline.h"
#include "report_fields.h"

/* At most one is set. */
typedef struct {
    const char *name; /* a verdict or a code */
    baseline *earlier;
} expectation;

/* Fills in the row's `as_expected` and `change`, and returns its exit status. If it is not as
 * expected, `surprise` gets the words that follow its message. */
int expectation_judge(expectation wanted, report_row *row, xo_buffer *surprise);

#endif
