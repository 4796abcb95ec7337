/* Plain files, for ejudge, Polygon or a script. */
#include "assets.h"
#include "contents.h"
#include "layouts.h"
#include "statement.h"

void xo_lay_out_testlib(xo_package *package)
{
    const xo_problem *problem = package->problem;
    xo_buffer *table = xo_add_file(package, "subtasks.txt");
    xo_put(table, "subtask points first-test last-test\n");
    for (int subtask = 0; subtask <= problem->subtask_count; subtask++) {
        xo_test_group group = xo_group_of(problem, subtask);
        xo_putf(table, "%d %d %zu %zu\n", subtask, group.points, group.first + 1, group.end);
    }
    xo_add_checker(package, "checker.c", xo_asset_testlib_protocol);
    xo_put_statement(xo_add_file(package, "statement.md"), problem, XO_AS_MARKDOWN,
                     xo_has_subtasks(problem));
    xo_add_flat_files(package, "tests", 2); /* scripts find a test by the pattern %02d */
}
