#include "package.h"

#include <stdlib.h>

#include "layouts.h"

static const xo_target targets[] = {
    {"kattis", xo_lay_out_kattis,
     "check it with problemtools' verifyproblem, upload it, and set the time limit on the judge"},
    {"domjudge", xo_lay_out_domjudge, "zip the folder's contents, and import the ZIP in DOMjudge"},
    /* Without the built checker, CMS would silently compare outputs with diff. */
    {"cms", xo_lay_out_cms, "run make in the folder, and only then cmsImportTask"},
    {"dmoj", xo_lay_out_dmoj,
     "put the folder among the judge's problems, and enter statement.md and its "
     "limits on the site"},
    {"petlja", xo_lay_out_petlja, "upload the statement, testcases, checker and scoring to Petlja"},
    {"testlib", xo_lay_out_testlib, "build checker.c, and run it as: checker INPUT OUTPUT ANSWER"},
    {"bapctools", xo_lay_out_bapctools, "run bt validate and bt run in the folder"}};

const xo_target *xo_target_at(int index)
{
    return (size_t)index < XO_COUNT(targets) ? &targets[index] : NULL;
}

const char *xo_target_name(int index)
{
    return xo_target_at(index) ? targets[index].name : NULL;
}

bool xo_package_init(xo_package *package, const xo_problem *problem, const xo_target *target,
                     xo_package_options options, xo_report *report)
{
    *package = (xo_package){.problem = problem, .options = options, .report = report};
    target->lay_out(package);
    bool whole = !package->lost.failed;
    for (const xo_package_file *file = package->files; file; file = file->next)
        whole = whole && !file->text.failed;
    return whole ? !package->failed : xo_out_of_memory(report);
}

void xo_package_destroy(xo_package *package)
{
    for (xo_package_file *file; (file = package->files) != NULL; free(file)) {
        package->files = file->next;
        xo_buffer_destroy(&file->text);
    }
}
