#include "extra_tests.h"

#include "forgotten_subtasks.h"
#include "question_text.h"

static void skip_comment(xo_input *input)
{
    if (xo_input_peek(input, 0) != '#')
        return;
    for (int c; (c = xo_input_peek(input, 0)) != XO_END && c != '\n' && c != '\r';)
        xo_input_consume(input, 1);
}

static bool is_in_range(xo_question q, int max_n, xo_report *report)
{
    if (q.rows != q.cols)
        return xo_fault(report, XO_BAD_VALUE, "the board must be square, found %dx%d", q.rows,
                        q.cols);
    if (q.rows > max_n)
        return xo_fault(report, XO_BAD_VALUE, "N must be at most %d (--max-n), found %d", max_n,
                        q.rows);
    if (q.k < 2 || q.k > q.rows)
        return xo_fault(report, XO_BAD_VALUE, "K must be from 2 to N = %d, found %d", q.rows, q.k);
    return q.t <= q.rows * q.rows ||
           xo_fault(report, XO_BAD_VALUE, "T must be at most N*N = %d, found %d", q.rows * q.rows,
                    q.t);
}

static bool read_line(xo_question *test, xo_input *input, int max_n, xo_report *report)
{
    if (!xo_question_from_line_start(input, test, report))
        return false;
    if (!is_in_range(*test, max_n, report)) {
        xo_input_blame(input, 0, report);
        report->column = 1; /* the numbers are wrong together */
        return false;
    }
    skip_comment(input);
    return xo_question_line_ends(input, report);
}

static bool read_test(xo_extra_tests *extra, xo_input *input, int max_n, xo_report *report)
{
    if (extra->count < XO_MOST_EXTRA_TESTS)
        return read_line(&extra->tests[extra->count++], input, max_n, report);
    xo_fault(report, XO_PAST_LIMIT, "there are more than %d extra tests", XO_MOST_EXTRA_TESTS);
    return xo_input_blame(input, 0, report);
}

bool xo_read_extra_tests(xo_extra_tests *extra, xo_input *input, int max_n, xo_report *report)
{
    size_t earlier = extra->count;
    for (int first; (first = xo_input_skip_gap(input)) != XO_END;) {
        if (first == '#')
            skip_comment(input);
        else if (!read_test(extra, input, max_n, report))
            return false;
    }
    return xo_input_intact(input, report) &&
           (extra->count > earlier || xo_fault(report, XO_NO_INPUT, "there is no 'N K T' line"));
}

bool xo_read_forgotten_test(const xo_problem *problem, xo_input *input, xo_buffer *spelt,
                            int *subtask, xo_report *report)
{
    xo_question q;
    xo_input_skip_space(input);
    if (!read_line(&q, input, problem->max_n, report))
        return false;
    xo_putf(spelt, "%d %d %d\n", q.rows, q.k, q.t);
    *subtask = xo_subtask_of(q.rows, q.k, q.t);
    if (xo_input_skip_space(input) == XO_END)
        return xo_input_intact(input, report);
    xo_fault(report, XO_SYNTAX, "expected the end of the test");
    return xo_input_blame(input, 0, report);
}
