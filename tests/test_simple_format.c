#include <limits.h>
#include <string.h>

#include "simple_format.h"
#include "suite.h"

static const int numbers[] = {0, 9, 10, 99, 100, 1000000, INT_MAX, -1, -10, INT_MIN};

/* After every length of earlier text, so that the end of the message cuts each conversion. */
START_TEST(the_text_is_that_of_printf)
{
    for (size_t used = 0; used < sizeof((xo_report){0}).message; used++) {
        xo_report ours = {0};
        memset(ours.message, 'a', used);
        xo_report theirs = ours;
        xo_report_add_simple(&ours, "%c: (%d,%d)%s%s.", 'X', numbers[_i], 7, "", " 100%d");
        xo_report_add(&theirs, "%c: (%d,%d)%s%s.", 'X', numbers[_i], 7, "", " 100%d");
        ck_assert_str_eq(ours.message, theirs.message);
    }
}
END_TEST

START_TEST(another_conversion_ends_the_text)
{
    xo_report report = {0};
    xo_report_add_simple(&report, "%d of %zu %s", 1, sizeof report, "moves");
    ck_assert_str_eq(report.message, "1 of ");
}
END_TEST

void add_tests(TCase *tests)
{
    ADD_TABLE(tests, the_text_is_that_of_printf, numbers);
    tcase_add_test(tests, another_conversion_ends_the_text);
}
