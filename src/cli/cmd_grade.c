#include <stdlib.h>

#include "command.h"
#include "contest_options.h"
#include "grade_report.h"
#include "options.h"
#include "output.h"
#include "pool.h"
#include "progress.h"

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
        (json ? put_grade_json : put_grade_text)(&text, problem, trials);
    int status = xo_passed_all(problem, trials) ? STATUS_HELD : STATUS_FALSE;
    free(trials);
    return ran ? print_report(&text, status) : fail_with(NULL, &report);
}

static int run_grade(int count, char **arguments)
{
    contest own = {0};
    xo_trial_plan plan = {.problem = &own.problem, .command = arguments};
    int json = 0, jobs = xo_core_count(), status = 0;
    const option options[] = {SCORING_OPTIONS(own),
                              {"--report", .choice = &json, .choices = text_or_json},
                              {"--jobs", .number = &jobs, .least = 1, .most = XO_MAX_JOBS},
                              {"--scratch", .flag = &plan.scratch},
                              {"--keep", .text = &plan.keep},
                              {0}};
    if (!options_parse(options, OPERANDS_END_OPTIONS, &count, arguments, &status))
        return status;
    if (count == 0)
        return fail_usage("expected the solution's command after --");
    status = STATUS_ERROR;
    if (contest_open(&own)) {
        plan.inputs = own.problem.tests;
        status = grade(plan, jobs, json);
    }
    contest_close(&own);
    return status;
}

const command grade_command = {
    "grade", "score a solution on the problem's tests", "[OPTIONS] -- COMMAND...",
    "Runs the command on each test of the problem, under its time and memory limits, and prints\n"
    "a table by subtask. A subtask scores only if all its tests pass.\n"
    "This is not a sandbox: the command has your rights. Put one such as bwrap in front of it.\n"
    "\n"
    "  --report text|json\n"
    "  --jobs J   tests to run at once (default: all cores)\n"
    "  --scratch  give each run an empty working folder of its own\n"
    "  --keep DIR save each failing test's input, output, right answer and verdict\n"
    "\n"
    "Exit status: 0 if every test passes, and 1 if not.\n"
    "\n" SCORING_HELP "\n"
    "Example:\n"
    "  xocert grade -- xocert generate --format text\n",
    run_grade};
