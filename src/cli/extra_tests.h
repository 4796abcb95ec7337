/* The file of --extra-tests: "N K T" lines, blank lines, and comments from a '#'. */
#ifndef CLI_EXTRA_TESTS_H
#define CLI_EXTRA_TESTS_H

#include "board.h"
#include "report.h"

enum { MOST_EXTRA_TESTS = 500 };

typedef struct {
    xo_question tests[MOST_EXTRA_TESTS];
    size_t count;
} extra_tests;

/* False, with a message, unless it has tests and all are within the forgotten game's range. */
bool extra_tests_read(extra_tests *extra, const char *path, int max_n);

#endif
