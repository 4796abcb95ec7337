/* CMS's italy_yaml format. */
#include "assets.h"
#include "contents.h"
#include "layouts.h"
#include "statement.h"

static const char cms_makefile[] =
    "all: check/checker statement/statement.pdf\n\n"
    "# Static, because CMS runs it in a sandbox.\n"
    "check/checker: check/checker.c\n\t$(CC) -std=c11 -O2 -static -o $@ check/checker.c\n\n"
    "statement/statement.pdf: statement/statement.tex\n"
    "\t@command -v pdflatex >/dev/null || { echo 'The statement needs pdflatex (Debian: "
    "texlive-latex-base lmodern)' >&2; exit 1; }\n"
    "\tcd statement && pdflatex -interaction=batchmode -halt-on-error statement.tex\n"
    "\trm -f statement/statement.aux statement/statement.log\n";

void xo_lay_out_cms(xo_package *package)
{
    const xo_problem *problem = package->problem;
    xo_buffer *task = xo_add_file(package, "task.yaml");
    xo_put_yaml_text(task, "name", problem->short_name);
    xo_put_yaml_text(task, "title", problem->title);
    xo_putf(task,
            "n_input: %zu\ntime_limit: %g\nmemory_limit: %d\n"
            "primary_language: %s\nscore_mode: max_subtask\ntoken_mode: disabled\n"
            "public_testcases: all\ninfile: \"\"\noutfile: \"\"\nscore_type: GroupMin\n"
            "score_type_parameters: [",
            problem->tests.count, problem->seconds, problem->mebibytes, problem->language);
    for (int subtask = 0; subtask <= problem->subtask_count; subtask++) {
        xo_test_group group = xo_group_of(problem, subtask);
        xo_putf(task, "%s[%d, %zu]", subtask ? ", " : "", group.points, group.end - group.first);
    }
    xo_put(task, "]\n");
    xo_put(xo_add_file(package, "Makefile"), cms_makefile);
    xo_put_statement(xo_add_file(package, "statement/statement.tex"), problem, XO_AS_TEX,
                     xo_has_subtasks(problem));
    xo_add_checker(package, "check/checker.c", xo_asset_cms_protocol);
    xo_add_validator(package, "gen/validate.c", 0);
    xo_add_solutions(package, "sol", xo_has_subtasks(problem));
    for (size_t i = 0; i < problem->tests.count; i++) {
        xo_buffer *input = xo_add_file(package, "input/input%zu.txt", i);
        xo_add_test(package, i, input, xo_add_file(package, "output/output%zu.txt", i));
    }
}
