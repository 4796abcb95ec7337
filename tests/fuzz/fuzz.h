#ifndef TESTS_FUZZ_H
#define TESTS_FUZZ_H

#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "report.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

static inline void insist(bool condition, const char *what, const xo_report *report)
{
    if (!condition) {
        fprintf(stderr, "failed: %s (%s)\n", what, report ? report->message : "");
        abort();
    }
}

static inline void insist_printable(const xo_report *report)
{
    for (const char *c = report->message; *c; c++)
        insist(*c >= ' ' && *c <= '~', "a message is printable ASCII", report);
}

#endif
