#include "package.h"

#include <stdlib.h>
#include <string.h>

#include "contents.h"
#include "escape.h"
#include "layouts.h"
#include "made_with.h"
#include "statement.h"

/* clang-format off */
static const xo_target targets[] = {
    {"kattis", xo_lay_out_kattis,
     "check it with problemtools' verifyproblem, upload it, and set the time limit on the judge",
     {"data", ".in"}, {"data", ".ans"}, .first_number = 1, .named_by_folder = true},
    {"domjudge", xo_lay_out_domjudge, "zip the folder's contents, and import the ZIP in DOMjudge",
     {"data", ".in"}, {"data", ".ans"}, .first_number = 1, .named_by_folder = true},
    /* Without the built checker, CMS would silently compare outputs with diff. */
    {"cms", xo_lay_out_cms, "run make in the folder, and only then cmsImportTask",
     {"input", ".txt"}, {"output", ".txt"}, .first_number = 0},
    /* Otherwise the site turns any score below the full one into 0. */
    {"dmoj", xo_lay_out_dmoj,
     "put the folder among the judge's problems. On the site, enter statement.md and its limits, "
     "and allow partial points",
     {"tests", ".in"}, {"tests", ".out"}, .first_number = 1, .named_by_folder = true},
    {"petlja", xo_lay_out_petlja, "upload the statement, testcases, checker and scoring to Petlja",
     {"testcases", ".in"}, {"testcases", ".out"}, .first_number = 1},
    {"testlib", xo_lay_out_testlib, "build checker.c, and run it as: checker INPUT OUTPUT ANSWER",
     {"tests", ".in"}, {"tests", ".out"}, .first_number = 1},
    /* Without those flags, bt zip fails for want of slides and of validators in its own style. */
    {"bapctools", xo_lay_out_bapctools,
     "run bt validate, bt run and bt zip --no-solutions --force in the folder",
     {"data", ".in"}, {"data", ".ans"}, .first_number = 1, .named_by_folder = true}};
/* clang-format on */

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
    if (problem->hides_source)
        xo_put_credit(xo_add_file(package, "credit.txt"), problem);
    xo_put_made_with(xo_add_file(package, XO_MADE_WITH), options.arguments, problem->tests.count);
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

static void put_folder_advice(xo_buffer *out, const xo_package *package, const xo_target *target,
                              const char *folder)
{
    size_t end = strlen(folder);
    while (end > 0 && folder[end - 1] == '/')
        end--;
    size_t start = end;
    while (start > 0 && strchr("abcdefghijklmnopqrstuvwxyz0123456789", folder[start - 1]))
        start--;
    const char *name = package->problem->short_name;
    bool is_plain = start == 0 || folder[start - 1] == '/';
    bool is_name =
        is_plain && end - start == strlen(name) && strncmp(folder + start, name, end - start) == 0;
    bool for_kattis = strcmp(target->name, "kattis") == 0;
    if (package->options.named && target->named_by_folder && !is_name)
        xo_putf(out,
                "This judge takes the short name from the folder or its ZIP, so call that %s.\n",
                name);
    else if ((for_kattis || strcmp(target->name, "bapctools") == 0) && !is_plain)
        xo_putf(out, "%s needs a folder name of only a-z and 0-9, such as %s.\n",
                for_kattis ? "Kattis" : "BAPCtools", name);
}

void xo_put_next_steps(xo_buffer *out, const xo_package *package, const xo_target *target,
                       const char *folder)
{
    const xo_problem *problem = package->problem;
    xo_putf(out, "Wrote %s for %s, with %zu tests, in ", problem->name, target->name,
            problem->tests.count);
    xo_put_visible(out, folder);
    xo_put(out, "\nNext: ");
    if (package->first_step)
        xo_putf(out, "%s. Then ", package->first_step);
    xo_putf(out, "%s.\n", target->next_step);
    put_folder_advice(out, package, target, folder);
    if (problem->hides_source)
        xo_put(out, "After the contest, publish credit.txt, which names the original.\n");
}
