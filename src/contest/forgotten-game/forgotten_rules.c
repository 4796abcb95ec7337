#include "forgotten_rules.h"

#include "judging.h"

bool xo_read_contest_question(xo_input *input, xo_question *question, xo_report *report)
{
    int32_t n = 0, k = 0, t = 0;
    if (!xo_take_integer(input, &n) || !xo_take_integer(input, &k) || !xo_take_integer(input, &t))
        return xo_expected(input, "the three numbers N K T", report);
    xo_question read = {n, n, k, t};
    *question = read;
    if (!xo_in_contest_range(n, k, t))
        return xo_fault(report, XO_BAD_VALUE,
                        "%d %d %d is outside 2 <= K <= N <= 100, 1 <= T <= N*N", n, k, t);
    return xo_expect_end(input, report);
}
