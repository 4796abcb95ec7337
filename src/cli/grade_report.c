#include "grade_report.h"

#include <string.h>

#include "contents.h"
#include "escape.h"

typedef struct {
    xo_test_group tests;
    int counts[XO_GRADES + 1];
    const xo_trial *first_failure;
    double seconds;
    long kib;
    int score;
} tally;

static tally tally_subtask(const xo_problem *problem, const xo_trial *trials, int subtask)
{
    tally sum = {.tests = xo_group_of(problem, subtask)};
    for (const xo_trial *trial = trials + sum.tests.first; trial < trials + sum.tests.end;
         trial++) {
        sum.counts[trial->grade]++;
        sum.seconds = trial->seconds > sum.seconds ? trial->seconds : sum.seconds;
        sum.kib = trial->kib > sum.kib ? trial->kib : sum.kib;
        if (!sum.first_failure && trial->grade != XO_AC && trial->grade != XO_NO_GRADE)
            sum.first_failure = trial;
    }
    bool passed = (size_t)sum.counts[XO_AC] == sum.tests.end - sum.tests.first;
    /* A pass-fail problem is failed by its samples too. */
    for (size_t i = 0; problem->subtask_count == 1 && i < sum.tests.first; i++)
        passed = passed && trials[i].grade == XO_AC;
    sum.score = passed ? sum.tests.points : 0;
    return sum;
}

static int total_score(const xo_problem *problem, const xo_trial *trials)
{
    int score = 0;
    for (int subtask = 1; subtask <= problem->subtask_count; subtask++)
        score += tally_subtask(problem, trials, subtask).score;
    return score;
}

/* The test's input if it is one line, and otherwise nothing: `xocert package` writes the long ones.
 */
static xo_buffer short_input(const xo_problem *problem, size_t index)
{
    xo_buffer input = {0};
    problem->tests.write(index, &input);
    if (input.failed || strchr(input.data, '\n') != input.data + input.length - 1)
        xo_buffer_destroy(&input);
    return input;
}

static void put_row(xo_buffer *out, const xo_problem *problem, int subtask, const tally *sum)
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

static void put_failure(xo_buffer *out, const xo_problem *problem, const tally *sum)
{
    const xo_trial *trial = sum->first_failure;
    xo_buffer input = short_input(problem, trial->index);
    xo_putf(out, "test %zu", trial->index + 1);
    if (input.data)
        xo_putf(out, " (%.*s)", (int)input.length - 1, input.data);
    xo_putf(out, ": %s: %s\n", xo_grade_names[trial->grade], trial->message);
    if (sum->counts[XO_NO_GRADE] > 0)
        xo_putf(out, "  %d later test%s of its subtask not run, after a TLE\n",
                sum->counts[XO_NO_GRADE], xo_plural((size_t)sum->counts[XO_NO_GRADE]));
    xo_buffer_destroy(&input);
}

void put_grade_text(xo_buffer *out, const xo_problem *problem, const xo_trial *trials)
{
    tally sums[XO_MAX_SUBTASKS + 1];
    xo_put(out, "subtask tests");
    for (int grade = 0; grade < XO_GRADES; grade++)
        xo_putf(out, "%5s", xo_grade_names[grade]);
    xo_put(out, "     time   memory   score\n");
    for (int subtask = 0; subtask <= problem->subtask_count; subtask++) {
        sums[subtask] = tally_subtask(problem, trials, subtask);
        put_row(out, problem, subtask, &sums[subtask]);
    }
    for (int subtask = 0, shown = 0; subtask <= problem->subtask_count; subtask++) {
        if (sums[subtask].first_failure) {
            xo_put(out, shown++ ? "" : "\n");
            put_failure(out, problem, &sums[subtask]);
        }
    }
    xo_putf(out, "\nscore: %d/100\n", total_score(problem, trials));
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

void put_grade_json(xo_buffer *out, const xo_problem *problem, const xo_trial *trials)
{
    xo_putf(out, "{\"problem\":\"%s\",\"score\":%d,\"subtasks\":[", problem->name,
            total_score(problem, trials));
    for (int subtask = 0; subtask <= problem->subtask_count; subtask++) {
        tally sum = tally_subtask(problem, trials, subtask);
        xo_putf(out, "%s{\"subtask\":%d,\"points\":%d,\"score\":%d,\"tests\":[", subtask ? "," : "",
                subtask, sum.tests.points, sum.score);
        for (size_t i = sum.tests.first; i < sum.tests.end; i++) {
            xo_put(out, i > sum.tests.first ? "," : "");
            put_json_trial(out, problem, i, &trials[i]);
        }
        xo_put(out, "]}");
    }
    xo_put(out, "]}\n");
}
