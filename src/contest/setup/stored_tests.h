/* Tests that came from a setter's files. They wait in a temporary file: in memory they would count
 * against each solution, since a child's peak memory starts from its parent's. */
#ifndef XO_STORED_TESTS_H
#define XO_STORED_TESTS_H

#include <stdio.h>
#include <sys/types.h>

#include "problem.h"

typedef struct {
    off_t start;
    size_t length;
    int subtask; /* or 0 for a sample */
} xo_stored_test;

/* Starts zeroed. */
typedef struct {
    FILE *file;
    xo_stored_test *tests; /* in order of subtask */
    size_t count;
} xo_stored_tests;

/* Puts a test last in its subtask, unless it is there already. */
bool xo_store_test(xo_stored_tests *store, const xo_buffer *text, int subtask, xo_report *report);

/* Makes them the problem's tests. The store must then stay where it is. */
void xo_use_stored_tests(xo_problem *problem, const xo_stored_tests *store);

void xo_stored_tests_destroy(xo_stored_tests *store);

#endif
