#include "forgotten_rules.h"

bool xo_read_contest_question(xo_source input, int max_n, xo_question *question, xo_report *report)
{
    xo_words text;
    xo_words_init(&text, input, SIZE_MAX);
    int32_t n = 0, k = 0, t = 0;
    if (!xo_take_integer(&text, &n) || !xo_take_integer(&text, &k) || !xo_take_integer(&text, &t))
        return xo_expected(&text, "the three numbers N K T", report);
    if (k < 2 || k > n || n > max_n || t < 1 || t > n * n)
        return xo_say(report, XO_MALFORMED, "%d %d %d is outside 2 <= K <= N <= %d, 1 <= T <= N*N",
                      n, k, t, max_n);
    xo_question read = {n, n, k, t};
    *question = read;
    return xo_expect_end(&text, report);
}
