/* Each test program defines add_tests, and gets its main from suite.c. */
#ifndef TESTS_SUITE_H
#define TESTS_SUITE_H

#include <check.h>
#include <stdlib.h>
#include <string.h>

#include "report.h"

void add_tests(TCase *tests);

/* add_tests puts here what takes half a second or more. ../CMakeLists.txt lists such suites. */
extern TCase *slow_tests;

/* Runs a test once for each row of a table, as _i. */
#define ADD_TABLE(tests, test, table) tcase_add_loop_test(tests, test, 0, (int)XO_COUNT(table))

/* Like ck_assert_msg, which writes to a file each time it passes: too slow for inner loops. */
#define REQUIRE(condition, ...) ((condition) ? (void)0 : ck_abort_msg(__VA_ARGS__))

#define REQUIRE_TEXT(text, part)                                                                   \
    REQUIRE(strstr(text, part) != NULL, "expected '%s' in: %.1500s", part, text)

#endif
