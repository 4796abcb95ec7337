/* One function for each judge's layout. */
#include "package.h"

#include <stdio.h>
#include <stdlib.h>

#include "assets.h"
#include "contents.h"
#include "statement.h"

static bool has_subtasks(const xo_package *package)
{
    return package->problem->subtask_count > 1;
}

static void add_kattis_scoring(xo_package *package)
{
    xo_put(xo_add_file(package, "data/testdata.yaml"),
           "on_reject: continue\nrange: 0 100\ngrader_flags: ignore_sample\n");
    xo_put(xo_add_file(package, "data/sample/testdata.yaml"),
           "on_reject: continue\nrange: 0 0\naccept_score: 0\ngrader_flags: first_error\n");
    xo_put(xo_add_file(package, "data/secret/testdata.yaml"),
           "on_reject: continue\nrange: 0 100\ngrader_flags: first_error accept_if_any_accepted\n");
    for (int subtask = 1; subtask <= package->problem->subtask_count; subtask++) {
        int points = xo_group_of(package->problem, subtask).points;
        xo_putf(xo_add_file(package, "data/secret/group%d/testdata.yaml", subtask),
                "on_reject: break\nrange: 0 %d\naccept_score: %d\ngrader_flags: min\n"
                "input_validator_flags: --group %d\n",
                points, points, subtask);
    }
}

/* The legacy version of the format: no released tool validates a scoring package in a later one. */
static void add_kattis_files(xo_package *package, bool scoring)
{
    const xo_problem *problem = package->problem;
    xo_putf(xo_add_file(package, "problem.yaml"),
            "name: %s\n%s%svalidation: custom\nlimits:\n  memory: %d\n", problem->title,
            problem->credit,
            scoring ? "type: scoring\ngrading:\n  show_test_data_groups: true\n" : "",
            problem->mebibytes);
    xo_put_statement(xo_add_file(package, "problem_statement/problem.en.tex"), problem,
                     XO_AS_KATTIS_TEX, scoring);
    xo_add_validator(package, "input_validators/validate.c", 42);
    xo_add_checker(package, "output_validators/check/checker.c", xo_asset_kattis_protocol);
    xo_add_solutions(package, "submissions", scoring);
    if (scoring)
        add_kattis_scoring(package);
    for (size_t i = 0; i < problem->tests.count; i++) {
        char folder[32];
        int subtask = xo_subtask_of_test(problem, i);
        snprintf(folder, sizeof folder,
                 subtask == 0 ? "sample"
                 : scoring    ? "secret/group%d"
                              : "secret",
                 subtask);
        xo_buffer *input = xo_add_file(package, "data/%s/%03zu.in", folder, i + 1);
        xo_add_test(package, i, input, xo_add_file(package, "data/%s/%03zu.ans", folder, i + 1));
    }
}

static void lay_out_kattis(xo_package *package)
{
    add_kattis_files(package, has_subtasks(package));
}

/* Pass-fail, since DOMjudge 9 has no partial scores. It reads no TeX. */
static void lay_out_domjudge(xo_package *package)
{
    add_kattis_files(package, false);
    xo_putf(xo_add_file(package, "domjudge-problem.ini"), "timelimit = %g\n",
            package->problem->seconds);
    xo_put_statement(xo_add_file(package, "problem.html"), package->problem, XO_AS_HTML, false);
}

static const char cms_makefile[] =
    "all: check/checker statement/statement.pdf\n\n"
    "# Static, because CMS runs it in a sandbox.\n"
    "check/checker: check/checker.c\n\t$(CC) -std=c11 -O2 -static -o $@ check/checker.c\n\n"
    "statement/statement.pdf: statement/statement.tex\n"
    "\t@command -v pdflatex >/dev/null || { echo 'The statement needs pdflatex (Debian: "
    "texlive-latex-base)' >&2; exit 1; }\n"
    "\tcd statement && pdflatex -interaction=batchmode -halt-on-error statement.tex\n"
    "\trm -f statement/statement.aux statement/statement.log\n";

static void lay_out_cms(xo_package *package)
{
    const xo_problem *problem = package->problem;
    xo_buffer *task = xo_add_file(package, "task.yaml");
    xo_putf(task,
            "name: %s\ntitle: %s\nn_input: %zu\ntime_limit: %g\nmemory_limit: %d\n"
            "primary_language: en\nscore_mode: max_subtask\ntoken_mode: disabled\n"
            "public_testcases: all\ninfile: \"\"\noutfile: \"\"\nscore_type: GroupMin\n"
            "score_type_parameters: [",
            problem->short_name, problem->title, problem->tests.count, problem->seconds,
            problem->mebibytes);
    for (int subtask = 0; subtask <= problem->subtask_count; subtask++) {
        xo_test_group group = xo_group_of(problem, subtask);
        xo_putf(task, "%s[%d, %zu]", subtask ? ", " : "", group.points, group.end - group.first);
    }
    xo_put(task, "]\n");
    xo_put(xo_add_file(package, "Makefile"), cms_makefile);
    xo_put_statement(xo_add_file(package, "statement/statement.tex"), problem, XO_AS_TEX,
                     has_subtasks(package));
    xo_add_checker(package, "check/checker.c", xo_asset_cms_protocol);
    xo_add_validator(package, "gen/validate.c", 0);
    xo_add_solutions(package, "sol", true);
    for (size_t i = 0; i < problem->tests.count; i++) {
        xo_buffer *input = xo_add_file(package, "input/input%zu.txt", i);
        xo_add_test(package, i, input, xo_add_file(package, "output/output%zu.txt", i));
    }
}

/* What the three flat layouts share. Tests are FOLDER/NN.in and .out. */
static void add_flat_files(xo_package *package, const char *folder, xo_buffer *statement)
{
    xo_put_statement(statement, package->problem, XO_AS_MARKDOWN, has_subtasks(package));
    xo_add_validator(package, "validate.c", 0);
    xo_add_solutions(package, "solutions", true);
    for (size_t i = 0; i < package->problem->tests.count; i++) {
        xo_buffer *input = xo_add_file(package, "%s/%02zu.in", folder, i + 1);
        xo_add_test(package, i, input, xo_add_file(package, "%s/%02zu.out", folder, i + 1));
    }
}

static void lay_out_dmoj(xo_package *package)
{
    xo_buffer *init = xo_add_file(package, "init.yml");
    xo_put(init, "checker:\n  name: bridged\n  args:\n    files: checker.c\n    lang: C11\n"
                 "    type: default\ntest_cases:\n");
    for (int subtask = 0; subtask <= package->problem->subtask_count; subtask++) {
        xo_test_group group = xo_group_of(package->problem, subtask);
        xo_putf(init, "- points: %d\n  batched:\n", group.points);
        for (size_t i = group.first + 1; i <= group.end; i++)
            xo_putf(init, "  - {in: tests/%02zu.in, out: tests/%02zu.out}\n", i, i);
    }
    xo_add_checker(package, "checker.c", xo_asset_dmoj_protocol);
    add_flat_files(package, "tests", xo_add_file(package, "statement.md"));
}

static void lay_out_petlja(xo_package *package)
{
    const xo_problem *problem = package->problem;
    xo_buffer *scoring = xo_add_file(package, "scoring.yaml");
    xo_put(scoring, "type: subtask\nscore_total: 100\ngroups:\n");
    for (int subtask = 0; subtask <= problem->subtask_count; subtask++) {
        xo_test_group group = xo_group_of(problem, subtask);
        xo_putf(scoring, "    - id: %d\n      score: %d\n      testcases: [", subtask + 1,
                group.points);
        for (size_t i = group.first + 1; i <= group.end; i++)
            xo_putf(scoring, "%zu%s", i, i < group.end ? ", " : "]\n");
    }
    xo_put(scoring, "public: [");
    for (int id = 1; id <= problem->subtask_count + 1; id++)
        xo_putf(scoring, "%d%s", id, id <= problem->subtask_count ? ", " : "]\n");
    xo_buffer *statement = xo_add_file(package, "statement.md");
    xo_putf(statement, "---\ntimelimit: %g\nmemlimit: %d\n---\n\n", problem->seconds,
            problem->mebibytes);
    xo_add_checker(package, "checker.cpp", xo_asset_petlja_protocol);
    add_flat_files(package, "testcases", statement);
}

static void lay_out_testlib(xo_package *package)
{
    xo_buffer *table = xo_add_file(package, "subtasks.txt");
    xo_put(table, "subtask points first-test last-test\n");
    for (int subtask = 0; subtask <= package->problem->subtask_count; subtask++) {
        xo_test_group group = xo_group_of(package->problem, subtask);
        xo_putf(table, "%d %d %zu %zu\n", subtask, group.points, group.first + 1, group.end);
    }
    xo_add_checker(package, "checker.c", xo_asset_testlib_protocol);
    add_flat_files(package, "tests", xo_add_file(package, "statement.md"));
}

static const xo_target targets[] = {
    {"kattis", lay_out_kattis, "check it with problemtools' verifyproblem, and upload it"},
    {"domjudge", lay_out_domjudge, "zip the folder's contents, and import the ZIP in DOMjudge"},
    /* Without the built checker, CMS would silently compare outputs with diff. */
    {"cms", lay_out_cms, "run make in the folder, and only then cmsImportTask"},
    {"dmoj", lay_out_dmoj,
     "put the folder among the judge's problems, and enter statement.md and its "
     "limits on the site"},
    {"petlja", lay_out_petlja, "upload the statement, testcases, checker and scoring to Petlja"},
    {"testlib", lay_out_testlib, "build checker.c, and run it as: checker INPUT OUTPUT ANSWER"}};

const xo_target *xo_target_at(int index)
{
    return (size_t)index < XO_COUNT(targets) ? &targets[index] : NULL;
}

const char *xo_target_name(int index)
{
    return xo_target_at(index) ? targets[index].name : NULL;
}

bool xo_package_init(xo_package *package, const xo_problem *problem, const xo_target *target,
                     xo_report *report)
{
    *package = (xo_package){.problem = problem, .report = report};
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
