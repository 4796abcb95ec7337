/* A JUnit report of one suite. Its counts come first, so the cases wait in a temporary file. */
#ifndef XO_JUNIT_H
#define XO_JUNIT_H

#include <stdio.h>

#include "buffer.h"
#include "status.h"

typedef struct {
    const char *command; /* such as "verify" */
    FILE *cases;
    double started, last_case; /* in seconds */
    size_t statuses[STATUS_ERROR + 1];
    xo_buffer text;
} xo_junit;

/* Each text is plain, and may hold anything. */
typedef struct {
    const char *name;
    int status;
    const char *type; /* of the fault, unless it passed */
    const char *message;
} xo_junit_case;

bool xo_junit_open(xo_junit *self, const char *command, xo_report *fault);
void xo_junit_add(xo_junit *self, xo_junit_case next);
/* Writes the report, and releases everything. */
bool xo_junit_finish(xo_junit *self, FILE *stream, xo_report *fault);

#endif
