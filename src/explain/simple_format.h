/* Words for a verified game. Most games are verified, and printf would be a tenth of the cost of a
 * small one. */
#ifndef XO_SIMPLE_FORMAT_H
#define XO_SIMPLE_FORMAT_H

#include "message.h"

/* As xo_report_add, for a format with only %s, %c and %d. The text ends at any other conversion. */
void xo_report_add_simple(xo_report *report, const char *format, ...) XO_PRINTF(2, 3);

#endif
