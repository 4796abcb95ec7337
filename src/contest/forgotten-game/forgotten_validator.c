#include "forgotten_rules.h"
#include "forgotten_subtasks.h"
#include "validating.h"

xo_respell xo_respell_forgotten_game;

bool xo_respell_forgotten_game(xo_source input, int group, xo_buffer *spelt, xo_report *report)
{
    xo_question q = {0, 0, 0, 0};
    if (!xo_read_contest_question(input, XO_CONTEST_MAX_N, &q, report))
        return false;
    xo_putf(spelt, "%d %d %d\n", q.rows, q.k, q.t);
    int subtask = xo_subtask_of(q.rows, q.k, q.t);
    return group == 0 || group == subtask ||
           xo_fault(report, XO_BAD_VALUE, "the input belongs to subtask %d, not %d", subtask,
                    group);
}
