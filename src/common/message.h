/* Writing the message of a report. Each function returns false, so that a caller can report a fault
 * and leave in one statement. */
#ifndef XO_MESSAGE_H
#define XO_MESSAGE_H

#include <stdbool.h>
#include <stddef.h>

#include "xocert/verdict.h"

#ifdef __GNUC__
#define XO_PRINTF(string, first) __attribute__((format(printf, string, first)))
#else
#define XO_PRINTF(string, first)
#endif

/* Starts a report afresh, with no code and no place. */
bool xo_say(xo_report *report, xo_verdict verdict, const char *format, ...) XO_PRINTF(3, 4);
bool xo_report_add(xo_report *report, const char *format, ...) XO_PRINTF(2, 3);

/* Somebody else's bytes, made fit for a message: printable ASCII, and cut short if long. */
typedef struct {
    char text[48];
} xo_excerpt;
xo_excerpt xo_excerpt_of(const char *bytes, size_t length);

#endif
