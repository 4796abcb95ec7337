/* The inputs that `stress` makes up, without running any program. */
#include <stdlib.h>
#include <string.h>

#include "catalogue.h"
#include "input.h"
#include "suite.h"

static void require_valid(const xo_problem *problem, const xo_buffer *input)
{
    xo_span source = {input->data, input->length};
    xo_buffer answer = {0};
    xo_report report;
    ck_assert_msg(problem->solve(xo_span_source(&source), &answer, &report), "%.200s: %s",
                  input->data, report.message);
    xo_buffer_destroy(&answer);
}

/* Takes a random way down, which must end, through valid inputs only. */
START_TEST(large_and_smaller_inputs_are_valid)
{
    const xo_problem *problem = xo_problem_at(_i % 2);
    xo_random random = {(uint64_t)_i};
    xo_buffer input = {0}, smaller = {0};
    problem->stressing->write_large(problem->max_n, &random, &input);
    for (int steps = 0; problem->stressing->write_smaller(input.data, 0, &smaller); steps++) {
        ck_assert_int_lt(steps, 1000);
        require_valid(problem, &input);
        for (size_t index = (size_t)xo_random_below(&random, 12);; index /= 2) {
            xo_buffer_clear(&smaller);
            if (problem->stressing->write_smaller(input.data, index, &smaller))
                break;
        }
        xo_buffer_clear(&input);
        xo_put(&input, smaller.data);
        xo_buffer_clear(&smaller);
    }
    require_valid(problem, &input);
    xo_buffer_destroy(&input);
    xo_buffer_destroy(&smaller);
}
END_TEST

static bool small_array(long n, long k, long t)
{
    return n > 50 && t >= 2 * k - 1;
}
static bool odd_boards(long n, long k, long t)
{
    return n >= 5 && n % 2 == 1 && k == 4 && t >= (n - 1) * (n - 1);
}
static bool short_counter(long n, long k, long t)
{
    return t > 255 && k > 2 && n > 0;
}
static bool long_lines(long n, long k, long t)
{
    return k == n && k > 64 && t == n * n;
}

static const struct {
    bool (*fails)(long n, long k, long t);
    const char *from, *to;
} faults[] = {{small_array, "100 37 9000\n", "51 2 3\n"},
              {odd_boards, "99 4 9801\n", "5 4 16\n"},
              {short_counter, "97 50 9000\n", "16 3 256\n"},
              {long_lines, "100 100 10000\n", "65 65 4225\n"}};

START_TEST(a_fault_shrinks_to_its_least_input)
{
    xo_buffer input = {0}, smaller = {0};
    xo_put(&input, faults[_i].from);
    for (size_t index = 0;
         xo_problem_at(0)->stressing->write_smaller(input.data, index++, &smaller);
         xo_buffer_clear(&smaller)) {
        char *rest = NULL;
        long n = strtol(smaller.data, &rest, 10), k = strtol(rest, &rest, 10),
             t = strtol(rest, &rest, 10);
        if (faults[_i].fails(n, k, t)) {
            xo_buffer_clear(&input);
            xo_put(&input, smaller.data);
            index = 0;
        }
    }
    ck_assert_str_eq(input.data, faults[_i].to);
    xo_buffer_destroy(&input);
    xo_buffer_destroy(&smaller);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, large_and_smaller_inputs_are_valid, 0, 20);
    ADD_TABLE(tests, a_fault_shrinks_to_its_least_input, faults);
}
