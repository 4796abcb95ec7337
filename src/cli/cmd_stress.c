#include <string.h>

#include "command.h"
#include "contest_options.h"
#include "escape.h"
#include "options.h"
#include "output.h"
#include "pool.h"
#include "progress.h"
#include "pseudolosovia.h"
#include "trial.h"

typedef struct {
    xo_trial_plan plan;
    int seconds;
    size_t most, started;
    bool failed;
    xo_trial failure; /* the smallest so far */
    progress bar;
} search;

/* Inputs start in order and all that started are awaited, so the smallest failure is among them. */
static bool next_input(void *context, size_t *index)
{
    search *job = context;
    if (job->failed || job->started == job->most || progress_elapsed(&job->bar) >= job->seconds)
        return false;
    *index = job->started++;
    return true;
}

static void record_input(void *context, const xo_trial *trial)
{
    search *job = context;
    if (trial->grade != XO_AC && (!job->failed || trial->index < job->failure.index)) {
        job->failed = true;
        job->failure = *trial;
    }
    double elapsed = progress_elapsed(&job->bar);
    progress_draw(&job->bar, elapsed / job->seconds, "%zu inputs in %.0f s of %d", job->started,
                  elapsed, job->seconds);
}

static void put_section(xo_buffer *out, const char *heading, char *text)
{
    xo_putf(out, "\n%s:\n%s", heading, text && *text ? "" : "(nothing)\n");
    for (char *line = text; line && *line;) {
        size_t length = strcspn(line, "\n");
        char *next = line + length + (line[length] != '\0');
        line[length - (length > 0 && line[length - 1] == '\r')] = '\0';
        xo_put_visible(out, line);
        xo_put_char(out, '\n');
        line = next;
    }
}

static void put_text_failure(xo_buffer *out, xo_trial *failure, char *input, char *answer)
{
    xo_putf(out, "The smallest failure is input %zu.\n", failure->index + 1);
    put_section(out, "input", input);
    put_section(out, "output", failure->output);
    if (failure->output_length >= sizeof failure->output)
        xo_putf(out, "(cut short: %zu bytes were read)\n", failure->output_length);
    xo_putf(out, "\n%s: %s\n", xo_grade_names[failure->grade], failure->message);
    put_section(out, "a right answer", answer);
}

static void put_json_field(xo_buffer *out, const char *key, const char *text)
{
    xo_putf(out, ",\"%s\":", key);
    xo_put_json_string(out, text);
}

static void put_json_report(xo_buffer *out, const search *job, const char *input,
                            const char *answer)
{
    xo_putf(out, "{\"problem\":\"%s\",\"passed\":%zu", job->plan.problem->name,
            job->failed ? job->failure.index : job->started);
    if (job->failed) {
        put_json_field(out, "input", input);
        put_json_field(out, "output", job->failure.output);
        put_json_field(out, "verdict", xo_grade_names[job->failure.grade]);
        put_json_field(out, "message", job->failure.message);
        put_json_field(out, "answer", answer);
    } else {
        xo_put(out, ",\"input\":null");
    }
    xo_put(out, "}\n");
}

static void put_text_success(xo_buffer *out, const search *job, const char *last_input)
{
    xo_putf(out, "No failure in the smallest %zu of %zu inputs", job->started,
            job->plan.inputs.count);
    size_t line = strcspn(last_input, "\n");
    if (line + 1 == strlen(last_input))
        xo_putf(out, ", up to %.*s", (int)line, last_input);
    xo_put(out, job->started < job->most ? ". The time is up; --seconds gives more.\n" : ".\n");
}

static int report_search(search *job, bool json)
{
    xo_buffer input = {0}, answer = {0}, text = {0};
    xo_report report;
    size_t index = job->failed ? job->failure.index : job->started - (job->started > 0);
    int status = job->failed ? STATUS_FALSE : STATUS_HELD;
    if (!xo_make_test(job->plan.problem, job->plan.inputs, index, &input, &answer, &report))
        status = fail_with(NULL, &report);
    else if (json)
        put_json_report(&text, job, input.data, answer.data);
    else if (job->failed)
        put_text_failure(&text, &job->failure, input.data, answer.data);
    else
        put_text_success(&text, job, input.data);
    xo_buffer_destroy(&input);
    xo_buffer_destroy(&answer);
    return print_report(&text, status);
}

static int run_stress(int count, char **arguments)
{
    search job = {.seconds = 30};
    contest own = {0};
    int json = 0, jobs = xo_core_count(), inputs = XO_MAX_COUNT, status = 0;
    const option options[] = {
        RUNNING_OPTIONS(own),
        {"--report", .choice = &json, .choices = text_or_json},
        {"--jobs", .number = &jobs, .least = 1, .most = XO_MAX_JOBS},
        {"--seconds", .number = &job.seconds, .least = 1, .most = XO_MAX_COUNT},
        {"--inputs", .number = &inputs, .least = 1, .most = XO_MAX_COUNT},
        {0}};
    if (!options_parse(options, OPERANDS_END_OPTIONS, &count, arguments, &status))
        return status;
    if (count == 0)
        return fail_usage("expected the solution's command after --");
    contest_open(&own);
    job.plan = (xo_trial_plan){&own.problem, own.problem.from_the_smallest, arguments};
    job.most = (size_t)inputs < job.plan.inputs.count ? (size_t)inputs : job.plan.inputs.count;
    xo_report report;
    progress_init(&job.bar);
    bool ran =
        xo_run_trials(&job.plan, jobs, (xo_trial_driver){next_input, record_input, &job}, &report);
    progress_clear(&job.bar);
    return ran ? report_search(&job, json) : fail_with(NULL, &report);
}

const command stress_command = {
    "stress", "find the smallest input that breaks a solution", "[OPTIONS] -- COMMAND...",
    "Runs the command on inputs from the smallest up, and shows the first failure: the input,\n"
    "the output, the reason and a right answer.\n"
    "This is not a sandbox: the command has your rights. Put one such as bwrap in front of it.\n"
    "\n"
    "  --report text|json\n"
    "  --seconds S  the time budget (default: 30)\n"
    "  --inputs N   stop after the smallest N inputs\n"
    "  --jobs J     inputs to run at once (default: all cores)\n"
    "\n"
    "Exit status: 1 if a failure is found, and 0 if not.\n"
    "\n" RUNNING_HELP "\n"
    "Example:\n"
    "  xocert stress --seconds 5 -- python3 solution.py\n",
    run_stress};
