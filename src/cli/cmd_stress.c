#include "command.h"
#include "contest_options.h"
#include "pool.h"
#include "progress.h"
#include "pseudolosovia.h"
#include "streams.h"
#include "stress_report.h"

typedef struct {
    progress bar;
    int seconds;
} stress_progress;

static void show_progress(void *context, size_t tried, bool shrinking)
{
    stress_progress *shown = context;
    double elapsed = progress_elapsed(&shown->bar);
    progress_draw(&shown->bar, shrinking ? 1 : elapsed / shown->seconds,
                  "%zu inputs in %.0f s of %d%s", tried, elapsed, shown->seconds,
                  shrinking ? ", shrinking" : "");
}

static int stress(xo_hunt_plan plan, bool json)
{
    stress_progress shown = {.seconds = plan.seconds};
    plan.progress = show_progress;
    plan.context = &shown;
    xo_hunt found;
    xo_report report;
    progress_init(&shown.bar);
    bool ran = xo_run_hunt(&plan, &found, &report);
    progress_clear(&shown.bar);
    xo_buffer text = {0};
    int status = ran && xo_put_stress_report(&text, &plan, &found, json, &report)
                     ? print_report(&text, found.failed ? STATUS_FALSE : STATUS_HELD)
                     : fail_with(NULL, &report);
    xo_buffer_destroy(&found.input);
    return status;
}

static int run_stress(int count, char **arguments)
{
    contest own = {0};
    xo_hunt_plan plan = {
        {.problem = &own.problem, .command = arguments}, .jobs = xo_core_count(), .seconds = 30};
    int json = 0, inputs = 0, status = 0;
    const option options[] = {
        RUNNING_OPTIONS(own),
        {"--report", .choice = &json, .choices = text_or_json},
        {"--jobs", .number = &plan.jobs, .least = 1, .most = XO_MAX_JOBS},
        {"--scratch", .flag = &plan.trials.scratch},
        {"--seconds", .number = &plan.seconds, .least = 1, .most = XO_MAX_COUNT},
        {"--inputs", .number = &inputs, .least = 1, .most = XO_MAX_COUNT},
        {0}};
    if (!options_parse(options, OPERANDS_END_OPTIONS, &count, arguments, &status))
        return status;
    if (count == 0)
        return fail_usage("expected the solution's command after --");
    plan.only_smallest = (size_t)inputs;
    status = contest_open(&own) ? stress(plan, json) : STATUS_ERROR;
    contest_close(&own);
    return status;
}

const command stress_command = {
    "stress", "find a small input that breaks a solution", "[OPTIONS] -- COMMAND...",
    "Runs the command on inputs from the smallest up, and in turns on large ones. It shrinks\n"
    "the first failure, and shows the input, the output, the reason and a right answer.\n"
    "This is not a sandbox: the command has your rights. Put one such as bwrap in front of it.\n"
    "\n"
    "  --report text|json\n"
    "  --seconds S  the time budget (default: 30)\n"
    "  --inputs N   try only the smallest N inputs\n"
    "  --scratch    give each run an empty working folder of its own\n"
    "  --jobs J     inputs to run at once (default: all cores)\n"
    "\n"
    "Exit status: 1 if a failure is found, and 0 if not.\n"
    "\n" RUNNING_HELP "\n"
    "Example:\n"
    "  xocert stress --seconds 5 -- python3 solution.py\n",
    run_stress};
