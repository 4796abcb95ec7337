#include <stdlib.h>

#include "command.h"
#include "grade_report.h"
#include "options.h"
#include "output.h"
#include "pool.h"
#include "progress.h"
#include "trial.h"

typedef struct {
    const xo_problem *problem;
    xo_trial *trials;
    size_t started, passed;
    bool timed_out[XO_MAX_SUBTASKS + 1];
    progress bar;
} grading;

/* After a TLE the subtask is lost, and each further test could cost seconds. */
static bool next_test(void *context, size_t *index)
{
    grading *job = context;
    while (job->started < job->problem->tests.count &&
           job->timed_out[job->problem->subtask_of(job->started)])
        job->started++;
    *index = job->started;
    return job->started < job->problem->tests.count && ++job->started;
}

static void record_test(void *context, const xo_trial *trial)
{
    grading *job = context;
    job->trials[trial->index] = *trial;
    job->passed += trial->grade == XO_AC;
    job->timed_out[job->problem->subtask_of(trial->index)] |= trial->grade == XO_TLE;
    progress_draw(&job->bar, (double)job->started / (double)job->problem->tests.count,
                  "test %zu of %zu", job->started, job->problem->tests.count);
}

static int grade(grading *job, char **solution, int jobs, bool json)
{
    const xo_problem *problem = job->problem;
    for (size_t i = 0; i < problem->tests.count; i++)
        job->trials[i].grade = XO_NO_GRADE;
    xo_report report;
    progress_init(&job->bar);
    bool ran = xo_run_trials(&(xo_trial_plan){problem, problem->tests, solution}, jobs,
                             (xo_trial_driver){next_test, record_test, job}, &report);
    progress_clear(&job->bar);
    if (!ran)
        return fail_with(NULL, &report);
    xo_buffer text = {0};
    (json ? put_grade_json : put_grade_text)(&text, problem, job->trials);
    return print_report(&text, job->passed == problem->tests.count ? STATUS_HELD : STATUS_FALSE);
}

static int run_grade(int count, char **arguments)
{
    int problem = 0, json = 0, jobs = xo_core_count(), status = 0;
    const option options[] = {{"--problem", .choice = &problem, .name_of = xo_problem_name},
                              {"--report", .choice = &json, .choices = text_or_json},
                              {"--jobs", .number = &jobs, .least = 1, .most = XO_MAX_JOBS},
                              {0}};
    if (!options_parse(options, OPERANDS_END_OPTIONS, &count, arguments, &status))
        return status;
    if (count == 0)
        return fail_usage("expected the solution's command after --");
    grading job = {.problem = xo_problem_at(problem)};
    job.trials = calloc(job.problem->tests.count, sizeof *job.trials);
    status = job.trials ? grade(&job, arguments, jobs, json) : fail("out of memory");
    free(job.trials);
    return status;
}

const command grade_command = {
    "grade", "score a solution on the problem's tests", "[OPTIONS] -- COMMAND...",
    "Runs the command on each test of the problem, under its time and memory limits, and prints\n"
    "a table by subtask. A subtask scores only if all its tests pass.\n"
    "This is not a sandbox: the command has your rights. Put one such as bwrap in front of it.\n"
    "\n"
    "  --problem forgotten-game|pseudolosovia   (default: forgotten-game)\n"
    "  --report text|json\n"
    "  --jobs J   tests to run at once (default: all cores)\n"
    "\n"
    "Exit status: 0 if every test passes, and 1 if not.\n"
    "\n"
    "Example:\n"
    "  xocert grade -- xocert generate --format text\n",
    run_grade};
