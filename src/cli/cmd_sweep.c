#include <string.h>

#include "command.h"
#include "forgotten_rules.h"
#include "generator.h"
#include "options.h"
#include "pool.h"
#include "progress.h"
#include "streams.h"
#include "sweep_report.h"
#include "token.h"

static void show_progress(void *bar, double share)
{
    long left = (long)(progress_elapsed(bar) * (1 - share) / share);
    progress_draw(bar, share, "%ld min %02ld s left", left / 60, left % 60);
}

static bool parse_shard(const char *text, xo_sweep_plan *plan, xo_report *report)
{
    const char *slash = strchr(text, '/');
    if (!slash)
        return xo_fault(report, XO_SYNTAX, "--shard must be I/COUNT, such as 1/4, found '%s'",
                        xo_excerpt_of(text, strlen(text)).text);
    bool parsed = xo_parse_in_range(slash + 1, strlen(slash + 1), "the shards' COUNT", 1, 1000000,
                                    &plan->shards, report) &&
                  xo_parse_in_range(text, (size_t)(slash - text), "the shard's I", 1, plan->shards,
                                    &plan->shard, report);
    plan->shard--;
    return parsed;
}

static int run_sweep(int count, char **arguments)
{
    progress bar;
    xo_sweep_plan plan = {2, XO_CONTEST_MAX_N, xo_core_count(), 0,
                          1, xo_generate,      show_progress,   &bar};
    const char *shard = NULL;
    int json = 0, status = 0;
    const option options[] = {
        {"--min-n", .number = &plan.min_n, .least = 2, .most = XO_CONTEST_MAX_N},
        {"--max-n", .number = &plan.max_n, .least = 2, .most = XO_CONTEST_MAX_N},
        {"--jobs", .number = &plan.jobs, .least = 1, .most = XO_MAX_JOBS},
        {"--shard", .text = &shard},
        {"--report", .choice = &json, .choices = text_or_json},
        {0}};
    if (!options_parse(options, OPERANDS_ANYWHERE, &count, arguments, &status))
        return status;
    xo_report report;
    if (count > 0)
        return fail_usage("expected only options, found '%s'", arguments[0]);
    if (plan.min_n > plan.max_n)
        return fail_usage("--min-n is %d, above --max-n, %d", plan.min_n, plan.max_n);
    if (shard && !parse_shard(shard, &plan, &report))
        return fail_usage("%s", report.message);

    xo_sweep_tally tally;
    progress_init(&bar);
    bool finished = xo_sweep(&plan, &tally, &report);
    progress_clear(&bar);
    if (!finished)
        return fail_with(NULL, &report);
    xo_buffer text = {0};
    (json ? xo_put_sweep_json : xo_put_sweep_text)(&text, &plan, &tally);
    return print_report(&text, tally.failures > 0 ? STATUS_FALSE : STATUS_HELD);
}

const command sweep_command = {
    "sweep", "generate and verify every input of the contest", "[OPTIONS]",
    "Answers each N K T with 2 <= K <= N <= 100 and T <= N*N, verifies the answer move by move,\n"
    "and confirms that the judge's rule for whether a game exists agrees.\n"
    "\n"
    "  --min-n N, --max-n N  the range of N (default: 2 to 100)\n"
    "  --jobs J              threads (default: all cores)\n"
    "  --shard I/COUNT       only part I, from 1, of COUNT even parts\n"
    "  --report text|json\n"
    "\n"
    "Exit status: 0 if no input fails, and 1 if one does.\n"
    "\n"
    "Example:\n"
    "  xocert sweep --max-n 30\n",
    run_sweep};
