/* The file of --extra-tests: "N K T" lines, blank lines, and comments from a '#'. */
#ifndef XO_EXTRA_TESTS_H
#define XO_EXTRA_TESTS_H

#include "board.h"
#include "input.h"

enum { XO_MOST_EXTRA_TESTS = 500 };

typedef struct {
    xo_question tests[XO_MOST_EXTRA_TESTS];
    size_t count;
} xo_extra_tests;

/* False unless it has tests, and all are within the forgotten game's range. */
bool xo_read_extra_tests(xo_extra_tests *extra, xo_input *input, int max_n, xo_report *report);

#endif
