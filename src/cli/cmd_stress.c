#include <stdio.h>

#include "class_report.h"
#include "command.h"
#include "contest_options.h"
#include "pool.h"
#include "progress.h"
#include "pseudolosovia.h"
#include "source_program.h"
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

static int stress_source(xo_hunt_plan plan, const char *source, bool json)
{
    xo_source_program program;
    xo_build_status built =
        xo_source_program_open(&program, source, XO_USUAL_COMPILE_SECONDS, &plan.trials);
    xo_buffer note = {0};
    int status = STATUS_ERROR;
    if (built == XO_BUILT) {
        status = stress(plan, json);
    } else if (built == XO_BUILD_FAILED) {
        xo_put_note(&note, source, program.build.message);
        fputs(xo_buffer_string(&note), stderr);
        fail("%s doesn't compile", source);
    } else {
        fail_with(source, &program.build.fault);
    }
    xo_buffer_destroy(&note);
    xo_source_program_close(&program);
    return status;
}

static int run_stress(int count, char **arguments)
{
    contest own = {0};
    xo_hunt_plan plan = {
        {.problem = &own.problem, .command = arguments}, .jobs = xo_core_count(), .seconds = 30};
    int json = 0, inputs = 0, status = 0;
    const char *source = NULL;
    const option options[] = {
        RUNNING_OPTIONS(own),
        {"--report", .choice = &json, .choices = text_or_json},
        {"--jobs", .number = &plan.jobs, .least = 1, .most = XO_MAX_JOBS},
        {"--scratch", .flag = &plan.trials.scratch},
        {"--source", .text = &source},
        {"--seconds", .number = &plan.seconds, .least = 1, .most = XO_MAX_COUNT},
        {"--inputs", .number = &inputs, .least = 1, .most = XO_MAX_COUNT},
        {0}};
    if (!options_parse(options, OPERANDS_END_OPTIONS, &count, arguments, &status))
        return status;
    if (count == 0 && !source)
        return fail_usage("expected the solution's command after --, or --source FILE");
    plan.only_smallest = (size_t)inputs;
    status = STATUS_ERROR;
    if (contest_open(&own))
        status = source ? stress_source(plan, source, json) : stress(plan, json);
    contest_close(&own);
    return status;
}

const command stress_command = {
    "stress", "find a small input that breaks a solution", "[OPTIONS] -- COMMAND...",
    "Runs the command on inputs from the smallest up, and in turns on large ones. It shrinks\n"
    "the first failure, and shows the input, the output, the reason and a right answer.\n"
    "This is not a sandbox: the command has your rights. Put one such as bwrap in front of it.\n"
    "\n"
    "  --source FILE  compile and run this file, as grade does. COMMAND is then a sandbox, if "
    "any\n"
    "  --report text|json\n"
    "  --seconds S    the time budget (default: 30)\n"
    "  --inputs N     try only the smallest N inputs\n"
    "  --scratch      give each run an empty working folder of its own\n"
    "  --jobs J       inputs to run at once (default: all cores)\n"
    "\n"
    "Exit status: 1 if a failure is found, and 0 if not.\n"
    "\n" RUNNING_HELP "\n"
    "Example:\n"
    "  xocert stress --seconds 5 -- python3 solution.py\n",
    run_stress};
