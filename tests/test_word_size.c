/* Limits that a 32-bit build meets in use. These tests start beside them, so any build can. */
#include <limits.h>
#include <stdint.h>

#include "buffer.h"
#include "input.h"
#include "suite.h"

START_TEST(a_buffer_refuses_a_size_that_wraps)
{
    xo_buffer buffer = {0};
    xo_put(&buffer, "kept");
    ck_assert_ptr_null(xo_buffer_reserve(&buffer, SIZE_MAX - 100));
    ck_assert(buffer.failed);
    ck_assert_str_eq(buffer.data, "kept");
    xo_buffer_destroy(&buffer);
}
END_TEST

static xo_place place_after(const char *text, size_t length, xo_place start)
{
    xo_span span = {text, length};
    xo_input input;
    xo_input_init(&input, xo_span_source(&span));
    input.line = start.line;
    input.column = start.column;
    ck_assert(xo_input_fill(&input, length));
    xo_input_consume(&input, length);
    xo_place place = xo_input_place(&input);
    xo_input_destroy(&input);
    return place;
}

START_TEST(a_place_stops_at_the_largest_long)
{
    xo_place start = {LONG_MAX - 2, LONG_MAX - 2};
    ck_assert_int_eq(place_after("\n", 1, start).line, LONG_MAX - 1);
    ck_assert_int_eq(place_after("\n\n\n", 3, start).line, LONG_MAX);
    ck_assert_int_eq(place_after("a", 1, start).column, LONG_MAX - 1);
    ck_assert_int_eq(place_after("abc", 3, start).column, LONG_MAX);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, a_buffer_refuses_a_size_that_wraps);
    tcase_add_test(tests, a_place_stops_at_the_largest_long);
}
