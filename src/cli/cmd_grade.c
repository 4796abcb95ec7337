#include <stdlib.h>

#include "class_grading.h"
#include "command.h"
#include "contest_options.h"
#include "grade_report.h"
#include "options.h"
#include "pool.h"
#include "progress.h"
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

static int check_usage(const xo_class_plan *plan, int format, int words)
{
    if (plan->folder)
        return STATUS_HELD;
    if (words == 0)
        return fail_usage("expected the solution's command after --, or --submissions DIR");
    if (format == XO_GRADES_AS_CSV)
        return fail_usage("--report csv needs --submissions");
    return plan->compile_seconds ? fail_usage("--compile-limit needs --submissions") : STATUS_HELD;
}

static int run_grade(int count, char **arguments)
{
    enum { USUAL_COMPILE_SECONDS = 30, MOST_COMPILE_SECONDS = 3600 };
    contest own = {0};
    xo_class_plan plan = {.grading.plan = {.problem = &own.problem, .command = arguments},
                          .jobs = xo_core_count()};
    xo_trial_plan *runs = &plan.grading.plan;
    int format = XO_GRADES_AS_TEXT, status = 0;
    const option options[] = {SCORING_OPTIONS(own),
                              {"--report", .choice = &format, .choices = xo_grade_formats},
                              {"--jobs", .number = &plan.jobs, .least = 1, .most = XO_MAX_JOBS},
                              {"--scratch", .flag = &runs->scratch},
                              {"--keep", .text = &runs->keep},
                              {"--submissions", .text = &plan.folder},
                              {"--compile-limit", .number = &plan.compile_seconds, .least = 1,
                               .most = MOST_COMPILE_SECONDS},
                              {0}};
    if (!options_parse(options, OPERANDS_END_OPTIONS, &count, arguments, &status))
        return status;
    if (check_usage(&plan, format, count) != STATUS_HELD)
        return STATUS_ERROR;
    if (!plan.compile_seconds)
        plan.compile_seconds = USUAL_COMPILE_SECONDS;
    status = STATUS_ERROR;
    if (contest_open(&own)) {
        runs->inputs = own.problem.tests;
        status = plan.folder ? grade_class(plan, (xo_grade_format)format)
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
    "  --submissions DIR   compile and grade each C, C++, Python, Java or Pascal file there.\n"
    "                      COMMAND is then optional: a sandbox for each compiler and run, in\n"
    "                      which the word {} is the working folder\n"
    "  --compile-limit S   seconds for compiling each (default: 30)\n"
    "\n"
    "Exit status: 0 if every test passes, 1 if not, and 2 if something could not be graded.\n"
    "\n" SCORING_HELP "\n"
    "Example:\n"
    "  xocert grade -- xocert generate --format text\n",
    run_grade};
