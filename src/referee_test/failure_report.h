/* What `test-referee` prints. */
#ifndef XO_FAILURE_REPORT_H
#define XO_FAILURE_REPORT_H

#include <stdio.h>

#include "failures.h"

/* Each marks the buffer as failed if memory runs out. */
void xo_put_failures_as_text(xo_buffer *out, const xo_referee_results *results, bool colour);
void xo_put_failures_as_json(xo_buffer *out, const xo_referee_results *results);
/* The text's last line. */
void xo_put_referee_summary(xo_buffer *out, const xo_referee_results *results);

bool xo_print_failures_as_junit(FILE *stream, const xo_referee_results *results, xo_report *fault);

#endif
