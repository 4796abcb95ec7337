/* A problem's folder for DMOJ's judge-server. */
#include <string.h>

#include "assets.h"
#include "contents.h"
#include "layouts.h"
#include "statement.h"

static void put_batch(xo_buffer *init, const xo_problem *problem, int subtask)
{
    xo_test_group group = xo_group_of(problem, subtask);
    int width = xo_name_width(problem, 2);
    xo_putf(init, "- points: %d\n  batched:\n", group.points);
    for (size_t i = group.first + 1; i <= group.end; i++)
        xo_putf(init, "  - {in: tests/%0*zu.in, out: tests/%0*zu.out}\n", width, i, width, i);
}

/* DMOJ skips everything after a failed case that is worth 0, so the samples go last. Its command
 * `validate` knows only a batch's number, so the validator is told their order. */
static void put_batches(xo_buffer *init, const xo_problem *problem)
{
    xo_put(init, "validator:\n  source: validate.c\n  language: C11\n"
                 "  args_format_string: --group {batch_no} --batches ");
    for (int subtask = 1; subtask <= problem->subtask_count; subtask++)
        xo_putf(init, "%d,", subtask);
    xo_put(init, "0\ntest_cases:\n");
    for (int subtask = 1; subtask <= problem->subtask_count; subtask++)
        put_batch(init, problem, subtask);
    put_batch(init, problem, 0);
}

/* For the command `test`, which can't expect a failure without knowing the case. */
static void put_right_solutions(xo_buffer *init, const xo_problem *problem)
{
    xo_put(init, "tests:\n");
    for (const xo_solution *solution = problem->solutions; solution->name; solution++)
        if (strcmp(solution->verdict, "accepted") == 0)
            xo_putf(init,
                    "- source: solutions/accepted/%s\n  language: C11\n  time: %g\n  memory: %ld\n "
                    " expect: AC\n",
                    solution->name, problem->seconds, 1024L * problem->mebibytes);
}

void xo_lay_out_dmoj(xo_package *package)
{
    const xo_problem *problem = package->problem;
    xo_buffer *init = xo_add_file(package, "init.yml");
    xo_put(init, "checker:\n  name: bridged\n  args:\n    files: checker.c\n    lang: C11\n"
                 "    type: default\n    compiler_time_limit: 60\n");
    /* DMOJ shows the start of a solution's output, which may be a copy of the input. */
    if (!package->options.full_feedback)
        xo_put(init, "    feedback: false\noutput_prefix_length: 0\n");
    put_right_solutions(init, problem);
    put_batches(init, problem);
    xo_add_checker(package, "checker.c", xo_asset_dmoj_protocol);
    xo_put_statement(xo_add_file(package, "statement.md"), problem, XO_AS_MARKDOWN,
                     xo_has_subtasks(problem));
    xo_add_flat_files(package, "tests", xo_name_width(problem, 2));
}
