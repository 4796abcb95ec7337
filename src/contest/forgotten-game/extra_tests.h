/* Tests from files. One of --extra-tests has "N K T" lines, blank lines, and comments from a '#'.
 */
#ifndef XO_EXTRA_TESTS_H
#define XO_EXTRA_TESTS_H

#include "problem.h"

enum { XO_MOST_EXTRA_TESTS = 500 };

typedef struct {
    xo_question tests[XO_MOST_EXTRA_TESTS];
    size_t count;
} xo_extra_tests;

/* Adds a file's tests. False unless it has some, and all are within the forgotten game's range. */
bool xo_read_extra_tests(xo_extra_tests *extra, xo_input *input, int max_n, xo_report *report);

/* The problem's `read_test`. */
bool xo_read_forgotten_test(const xo_problem *problem, xo_input *input, xo_buffer *spelt,
                            int *subtask, xo_report *report);

#endif
