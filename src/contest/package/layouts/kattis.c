/* The Kattis problem package format, which DOMjudge and BAPCtools read too. */
#include <stdio.h>
#include <string.h>

#include "assets.h"
#include "contents.h"
#include "layouts.h"
#include "statement.h"

static void add_scoring(xo_package *package)
{
    int total = xo_total_points(package->problem);
    xo_putf(xo_add_file(package, "data/testdata.yaml"),
            "on_reject: continue\nrange: 0 %d\ngrader_flags: ignore_sample\n", total);
    xo_put(xo_add_file(package, "data/sample/testdata.yaml"),
           "on_reject: continue\nrange: 0 0\naccept_score: 0\ngrader_flags: first_error\n");
    xo_putf(xo_add_file(package, "data/secret/testdata.yaml"),
            "on_reject: continue\nrange: 0 %d\ngrader_flags: first_error accept_if_any_accepted\n",
            total);
    for (int subtask = 1; subtask <= package->problem->subtask_count; subtask++) {
        int points = xo_group_of(package->problem, subtask).points;
        xo_putf(xo_add_file(package, "data/secret/group%d/testdata.yaml", subtask),
                "on_reject: break\nrange: 0 %d\naccept_score: %d\ngrader_flags: min\n"
                "input_validator_flags: --group %d\n",
                points, points, subtask);
    }
}

/* What each version of the format keeps in the same place. */
static void add_tests_and_programs(xo_package *package, bool scoring)
{
    const xo_problem *problem = package->problem;
    int width = xo_name_width(problem, 3);
    xo_add_validator(package, "input_validators/validate.c", 42);
    xo_add_solutions(package, "submissions", scoring);
    for (size_t i = 0; i < problem->tests.count; i++) {
        char folder[32];
        int subtask = xo_subtask_of_test(problem, i);
        snprintf(folder, sizeof folder,
                 subtask == 0 ? "sample"
                 : scoring    ? "secret/group%d"
                              : "secret",
                 subtask);
        xo_buffer *input = xo_add_file(package, "data/%s/%0*zu.in", folder, width, i + 1);
        xo_add_test(package, i, input,
                    xo_add_file(package, "data/%s/%0*zu.ans", folder, width, i + 1));
    }
}

static void put_origin(xo_buffer *settings, const xo_problem *problem)
{
    xo_putf(settings, "uuid: %s\n", problem->uuid);
    if (problem->source)
        xo_putf(settings, "source: %s\n", problem->source);
    else if (problem->licence) /* which the tools refuse without an owner */
        xo_put(settings, "rights_owner: To be named after the contest\n");
    xo_putf(settings, "license: %s\n", problem->licence ? problem->licence : "unknown");
}

/* No released tool validates a scoring package in a later version. This one has no time limit. */
static void add_legacy_files(xo_package *package, bool scoring)
{
    const xo_problem *problem = package->problem;
    xo_buffer *settings = xo_add_file(package, "problem.yaml");
    xo_put_yaml_text(settings, "name", problem->title);
    if (problem->author)
        xo_put_yaml_text(settings, "author", problem->author);
    put_origin(settings, problem);
    xo_putf(settings, "%svalidation: custom\nlimits:\n  memory: %d\n",
            scoring ? "type: scoring\ngrading:\n  show_test_data_groups: true\n" : "",
            problem->mebibytes);
    xo_put_statement(xo_add_file(package, "problem_statement/problem.%s.tex", problem->language),
                     problem, XO_AS_KATTIS_TEX, scoring);
    xo_add_checker(package, "output_validators/check/checker.c", xo_asset_kattis_protocol);
    if (scoring)
        add_scoring(package);
    add_tests_and_programs(package, scoring);
}

void xo_lay_out_kattis(xo_package *package)
{
    add_legacy_files(package, xo_has_subtasks(package->problem));
    /* Kattis works out its own limit, and problemtools prints this one in the statement. */
    xo_putf(xo_add_file(package, ".timelimit"), "%g\n", package->problem->seconds);
}

/* Pass-fail, since DOMjudge 9 has no partial scores. It reads no TeX. */
void xo_lay_out_domjudge(xo_package *package)
{
    add_legacy_files(package, false);
    xo_putf(xo_add_file(package, "domjudge-problem.ini"), "timelimit = %g\n",
            package->problem->seconds);
    xo_put_statement(xo_add_file(package, "problem.html"), package->problem, XO_AS_HTML, false);
}

/* BAPCtools makes no PDF without a file of the words that it puts round a statement, and has none
 * for these languages. It looks in the contest's folder, and never in a problem's. */
static void add_bapctools_words(xo_package *package)
{
    enum { WORDS = 8 };
    static const char *const names[WORDS] = {"problem", "problems",    "timelimit",    "input",
                                             "output",  "inputsample", "outputsample", "blank"};
    static const struct {
        const char *language, *words[WORDS];
    } languages[] = {
        {"sr",
         {"Zadatak", "Zadaci", "Vremensko ograničenje", "Ulaz", "Izlaz", "Primer ulaza",
          "Primer izlaza", "Ova strana je namerno prazna."}},
        {"pl",
         {"Zadanie", "Zadania", "Limit czasu", "Wejście", "Wyjście", "Przykładowe wejście",
          "Przykładowe wyjście", "Ta strona jest celowo pusta."}}};
    const char *language = package->problem->language;
    for (size_t i = 0; i < XO_COUNT(languages); i++) {
        if (strcmp(languages[i].language, language) != 0)
            continue;
        xo_buffer *out = xo_add_file(package, "lang/%s.tex", language);
        xo_put(out, "% BAPCtools needs this folder in the contest's folder, beside the problem's.\n"
                    "\\input{lang/en.tex}\n");
        for (size_t word = 0; word < WORDS; word++)
            xo_putf(out, "\\renewcommand{\\lang%s}{%s}\n", names[word], languages[i].words[word]);
        package->first_step =
            "copy lang/ into the contest's folder (in the package: cp -r lang ..)";
    }
}

/* BAPCtools reads only the 2025-09 version, and only pass-fail problems. */
void xo_lay_out_bapctools(xo_package *package)
{
    const xo_problem *problem = package->problem;
    xo_buffer *settings = xo_add_file(package, "problem.yaml");
    xo_put(settings, "problem_format_version: 2025-09\ntype: pass-fail\nname:\n  ");
    xo_put_yaml_text(settings, problem->language, problem->title);
    if (problem->author)
        xo_put_yaml_text(settings, "credits", problem->author);
    put_origin(settings, problem);
    xo_putf(settings, "limits:\n  memory: %d\n  time_limit: %g\n", problem->mebibytes,
            problem->seconds);
    if (problem->seconds >
        (int)problem->seconds) /* the limit must be a multiple of this, or of 1 */
        xo_putf(settings, "  time_resolution: %g\n", problem->seconds);
    /* Otherwise `bt validate` expects an answer in another letter case to be accepted. */
    xo_put(xo_add_file(package, "data/test_group.yaml"),
           "output_validator_args: [case_sensitive]\n");
    xo_put_statement(xo_add_file(package, "statement/problem.%s.tex", problem->language), problem,
                     XO_AS_KATTIS_TEX, false);
    add_bapctools_words(package);
    xo_add_checker(package, "output_validator/checker.c", xo_asset_kattis_protocol);
    add_tests_and_programs(package, false);
}
