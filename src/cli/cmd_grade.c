#include <stdlib.h>

#include "class_grading.h"
#include "command.h"
#include "contest_options.h"
#include "grade_report.h"
#include "options.h"
#include "pool.h"
#include "progress.h"
#include "source_program.h"
#include "streams.h"

static void show_progress(void *bar, size_t started, size_t tests)
{
    progress_draw(bar, (double)started / (double)tests, "test %zu of %zu", started, tests);
}

static int grade(xo_trial_plan plan, int jobs, bool json)
{
    const xo_problem *problem = plan.problem;
    xo_trial *trials = calloc(problem->tests.count, sizeof *trials);
    if (!trials)
        return fail("out of memory");
    xo_report report;
    progress bar;
    progress_init(&bar);
    bool ran = xo_grade_solution(&(xo_grading){plan, trials, show_progress, &bar}, jobs, &report);
    progress_clear(&bar);
    xo_buffer text = {0};
    if (ran)
        (json ? xo_put_grade_json : xo_put_grade_text)(&text, problem, trials);
    int status = xo_passed_all(problem, trials) ? STATUS_HELD : STATUS_FALSE;
    free(trials);
    return ran ? print_report(&text, status) : fail_with(NULL, &report);
}

static int report_compile_error(const xo_class_plan *plan, const char *source, const char *message)
{
    xo_buffer text = {0};
    xo_put_compile_error(&text, plan->runs.problem, source, message, plan->format);
    return print_report(&text, STATUS_FALSE);
}

static int grade_source(xo_class_plan plan, const char *source)
{
    xo_source_program program;
    xo_build_status built =
        xo_source_program_open(&program, source, plan.compile_seconds, &plan.runs);
    int status = STATUS_ERROR;
    if (built == XO_BUILT)
        status = grade(plan.runs, plan.jobs, plan.format == XO_GRADES_AS_JSON);
    else if (built == XO_BUILD_FAILED)
        status = report_compile_error(&plan, source, program.build.message);
    else
        fail_with(source, &program.build.fault);
    xo_source_program_close(&program);
    return status;
}

static int check_usage(const xo_class_plan *plan, const char *source, int words)
{
    if (plan->folder)
        return source ? fail_usage("give --source or --submissions, not both") : STATUS_HELD;
    if (plan->per_folder)
        return fail_usage("--per-folder needs --submissions");
    if (words == 0 && !source)
        return fail_usage("expected the solution's command after --, or --submissions DIR, "
                          "or --source FILE");
    if (plan->format == XO_GRADES_AS_CSV)
        return fail_usage("--report csv needs --submissions");
    if (plan->compile_seconds && !source)
        return fail_usage("--compile-limit needs --submissions or --source");
    return STATUS_HELD;
}

static int run_grade(int count, char **arguments)
{
    enum { MOST_COMPILE_SECONDS = 3600 };
    contest own = {0};
    xo_class_plan plan = {.runs = {.problem = &own.problem, .command = arguments},
                          .jobs = xo_core_count()};
    xo_trial_plan *runs = &plan.runs;
    const char *source = NULL;
    int format = XO_GRADES_AS_TEXT, status = 0;
    const option options[] = {SCORING_OPTIONS(own),
                              {"--report", .choice = &format, .choices = xo_grade_formats},
                              {"--jobs", .number = &plan.jobs, .least = 1, .most = XO_MAX_JOBS},
                              {"--scratch", .flag = &runs->scratch},
                              {"--keep", .text = &runs->keep},
                              {"--source", .text = &source},
                              {"--submissions", .text = &plan.folder},
                              {"--per-folder", .flag = &plan.per_folder},
                              {"--compile-limit", .number = &plan.compile_seconds, .least = 1,
                               .most = MOST_COMPILE_SECONDS},
                              {0}};
    if (!options_parse(options, OPERANDS_END_OPTIONS, &count, arguments, &status))
        return status;
    plan.format = (xo_grade_format)format;
    if (check_usage(&plan, source, count) != STATUS_HELD)
        return STATUS_ERROR;
    if (!plan.compile_seconds)
        plan.compile_seconds = XO_USUAL_COMPILE_SECONDS;
    status = STATUS_ERROR;
    if (contest_open(&own)) {
        runs->inputs = own.problem.tests;
        status = plan.folder ? grade_class(plan)
                 : source    ? grade_source(plan, source)
                             : grade(*runs, plan.jobs, format == XO_GRADES_AS_JSON);
    }
    contest_close(&own);
    return status;
}

const command grade_command = {
    "grade", "score a solution, or a class's, on the problem's tests", "[OPTIONS] -- COMMAND...",
    "Runs the command on each test of the problem, under its time and memory limits, and prints\n"
    "a table by subtask. A subtask scores only if all its tests pass.\n"
    "This is not a sandbox: the command has your rights. Put one such as bwrap in front of it.\n"
    "\n"
    "  --report text|json|csv   csv needs --submissions\n"
    "  --jobs J            tests to run at once (default: all cores)\n"
    "  --scratch           give each run an empty working folder of its own\n"
    "  --keep DIR          save each failing test's input, output, right answer and verdict\n"
    "  --source FILE       compile and grade this C, C++, Python, Java or Pascal file.\n"
    "                      COMMAND is then optional: a sandbox for each compiler and run, in\n"
    "                      which the word {} is the working folder\n"
    "  --submissions DIR   the same for each such file under the folder\n"
    "  --per-folder        each folder or file in DIR is one pupil, who gets exactly one row\n"
    "  --compile-limit S   seconds for compiling each (default: 30)\n"
    "\n"
    "Exit status: 0 if every test passes, 1 if not, and 2 if something could not be graded.\n"
    "\n" SCORING_HELP "\n"
    "Example:\n"
    "  xocert grade -- xocert generate --format text\n",
    run_grade};
