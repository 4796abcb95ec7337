#include "grade_report.h"

#include <string.h>

#include "escape.h"

/* The test's input if it is one line, and otherwise nothing: `xocert package` writes the long ones.
 */
static xo_buffer short_input(const xo_problem *problem, size_t index)
{
    xo_buffer input = {0};
    problem->tests.write(problem->tests.context, index, &input);
    if (input.failed || strchr(input.data, '\n') != input.data + input.length - 1)
        xo_buffer_destroy(&input);
    return input;
}

static void put_row(xo_buffer *out, const xo_problem *problem, int subtask, const xo_tally *sum)
{
    if (subtask == 0)
        xo_put(out, "samples");
    else
        xo_putf(out, "%-7d", subtask);
    xo_putf(out, "%6zu", sum->tests.end - sum->tests.first);
    for (int grade = 0; grade < XO_GRADES; grade++)
        xo_putf(out, sum->counts[grade] ? "%5d" : "    -", sum->counts[grade]);
    xo_putf(out, "%7.2f s%5ld MiB", sum->seconds, (sum->kib + 1023) / 1024);
    if (subtask > 0)
        xo_putf(out, "%5d/%d  %s", sum->score, sum->tests.points,
                problem->subtasks[subtask - 1].condition);
    xo_put_char(out, '\n');
}

void xo_put_failed_test(xo_buffer *out, const xo_problem *problem, const xo_trial *trial)
{
    xo_buffer input = short_input(problem, trial->index);
    xo_putf(out, "test %zu", trial->index + 1);
    if (input.data)
        xo_putf(out, " (%.*s)", (int)input.length - 1, input.data);
    xo_putf(out, ": %s: %s", xo_grade_names[trial->grade], trial->message);
    xo_buffer_destroy(&input);
}

static void put_failure(xo_buffer *out, const xo_problem *problem, const xo_tally *sum)
{
    xo_put_failed_test(out, problem, sum->first_failure);
    xo_put_char(out, '\n');
    if (sum->counts[XO_NO_GRADE] > 0)
        xo_putf(out, "  %d later test%s of its subtask not run, after a TLE\n",
                sum->counts[XO_NO_GRADE], xo_plural((size_t)sum->counts[XO_NO_GRADE]));
}

void xo_put_grade_text(xo_buffer *out, const xo_problem *problem, const xo_trial *trials)
{
    xo_tally sums[XO_MAX_SUBTASKS + 1];
    xo_put(out, "subtask tests");
    for (int grade = 0; grade < XO_GRADES; grade++)
        xo_putf(out, "%5s", xo_grade_names[grade]);
    xo_put(out, "     time   memory   score\n");
    for (int subtask = 0; subtask <= problem->subtask_count; subtask++) {
        sums[subtask] = xo_tally_subtask(problem, trials, subtask);
        put_row(out, problem, subtask, &sums[subtask]);
    }
    for (int subtask = 0, shown = 0; subtask <= problem->subtask_count; subtask++) {
        if (sums[subtask].first_failure) {
            xo_put(out, shown++ ? "" : "\n");
            put_failure(out, problem, &sums[subtask]);
        }
    }
    xo_putf(out, "\nscore: %d/%d\n", xo_total_score(problem, trials), xo_total_points(problem));
}

static void put_json_trial(xo_buffer *out, const xo_problem *problem, size_t index,
                           const xo_trial *trial)
{
    xo_buffer input = short_input(problem, index);
    xo_putf(out, "{\"test\":%zu,", index + 1);
    if (input.data) {
        xo_put(out, "\"input\":");
        xo_put_json_string(out, input.data);
        xo_put_char(out, ',');
    }
    xo_buffer_destroy(&input);
    if (trial->grade == XO_NO_GRADE) {
        xo_put(out, "\"verdict\":null}");
        return;
    }
    xo_putf(out, "\"verdict\":\"%s\",\"seconds\":%.3f,\"memory_kib\":%ld,\"message\":",
            xo_grade_names[trial->grade], trial->seconds, trial->kib);
    xo_put_json_string(out, trial->message);
    xo_put_char(out, '}');
}

void xo_put_subtasks_json(xo_buffer *out, const xo_problem *problem, const xo_trial *trials)
{
    xo_put(out, "\"subtasks\":[");
    for (int subtask = 0; subtask <= problem->subtask_count; subtask++) {
        xo_tally sum = xo_tally_subtask(problem, trials, subtask);
        xo_putf(out, "%s{\"subtask\":%d,\"points\":%d,\"score\":%d,\"tests\":[", subtask ? "," : "",
                subtask, sum.tests.points, sum.score);
        for (size_t i = sum.tests.first; i < sum.tests.end; i++) {
            xo_put(out, i > sum.tests.first ? "," : "");
            put_json_trial(out, problem, i, &trials[i]);
        }
        xo_put(out, "]}");
    }
    xo_put_char(out, ']');
}

void xo_put_grade_json(xo_buffer *out, const xo_problem *problem, const xo_trial *trials)
{
    xo_putf(out, "{\"problem\":\"%s\",\"score\":%d,", problem->name,
            xo_total_score(problem, trials));
    xo_put_subtasks_json(out, problem, trials);
    xo_put(out, "}\n");
}
