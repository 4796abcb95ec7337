/* A problem as Petlja publishes it. */
#include <stdio.h>

#include "assets.h"
#include "contents.h"
#include "layouts.h"
#include "statement.h"

static void put_scoring(xo_buffer *scoring, const xo_problem *problem)
{
    xo_putf(scoring, "type: subtask\nscore_total: %d\ngroups:\n", xo_total_points(problem));
    for (int subtask = 0; subtask <= problem->subtask_count; subtask++) {
        xo_test_group group = xo_group_of(problem, subtask);
        xo_putf(scoring, "    - id: %d\n      score: %d\n      testcases: [", subtask + 1,
                group.points);
        for (size_t i = group.first + 1; i <= group.end; i++)
            xo_putf(scoring, "%zu%s", i, i < group.end ? ", " : "");
        xo_put(scoring, "]\n");
    }
    xo_put(scoring, "public: [");
    for (int id = 1; id <= problem->subtask_count + 1; id++)
        xo_putf(scoring, "%d%s", id, id <= problem->subtask_count ? ", " : "]\n");
}

static void put_statement(xo_buffer *out, const xo_problem *problem)
{
    xo_put(out, "---\n");
    xo_put_yaml_text(out, "title", problem->title);
    xo_putf(out, "timelimit: %g\nmemlimit: %d\n---\n\n", problem->seconds, problem->mebibytes);
    xo_put_statement(out, problem, XO_AS_MARKDOWN, xo_has_subtasks(problem));
}

void xo_lay_out_petlja(xo_package *package)
{
    const xo_problem *problem = package->problem;
    put_scoring(xo_add_file(package, "scoring.yaml"), problem);
    put_statement(xo_add_file(package, "statement.md"), problem);
    xo_add_checker(package, "checker.cpp", xo_asset_petlja_protocol);
    /* Its collection names these two after the task, and its archive of contests doesn't. */
    char checker[64];
    snprintf(checker, sizeof checker, "%s-check.cpp", problem->short_name);
    put_statement(xo_add_file(package, "%s-st.md", problem->short_name), problem);
    xo_add_checker(package, checker, xo_asset_petlja_protocol);
    /* Petlja numbers the tests in the order of their names. */
    xo_add_flat_files(package, "testcases", xo_name_width(problem, 2));
}
