/* A problem's folder for DMOJ's judge-server. */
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

static void put_batches(xo_buffer *init, const xo_problem *problem)
{
    xo_put(init, "test_cases:\n");
    for (int subtask = 0; subtask <= problem->subtask_count; subtask++)
        put_batch(init, problem, subtask);
}

void xo_lay_out_dmoj(xo_package *package)
{
    const xo_problem *problem = package->problem;
    xo_buffer *init = xo_add_file(package, "init.yml");
    xo_put(init, "checker:\n  name: bridged\n  args:\n    files: checker.c\n    lang: C11\n"
                 "    type: default\n");
    put_batches(init, problem);
    xo_add_checker(package, "checker.c", xo_asset_dmoj_protocol);
    xo_put_statement(xo_add_file(package, "statement.md"), problem, XO_AS_MARKDOWN,
                     xo_has_subtasks(problem));
    xo_add_flat_files(package, "tests", xo_name_width(problem, 2));
}
