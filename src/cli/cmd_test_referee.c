#include "command.h"
#include "failure_report.h"
#include "pool.h"
#include "progress.h"
#include "referee_test.h"
#include "streams.h"
#include "variant_options.h"

enum { AS_TEXT, AS_JSON, AS_JUNIT };

typedef struct {
    xo_referee_test plan;
    int form;
    progress bar;
} referee_job;

/* We don't know beforehand how many fixtures there are, so they get the first third of the bar. */
static void show_progress(void *context, const xo_referee_results *so_far)
{
    enum { USUAL_FIXTURES = 5000 };
    referee_job *job = context;
    double share = so_far->random_games > 0
                       ? 1 + 2.0 * (double)so_far->random_games / job->plan.random_games
                       : (double)so_far->games / (double)(so_far->games + USUAL_FIXTURES);
    progress_draw(&job->bar, share / 3, "%zu games, %zu failed", so_far->games, so_far->failed);
}

static int print_results(const xo_referee_results *results, int form)
{
    int status = results->count > 0 ? STATUS_FALSE : STATUS_HELD;
    xo_buffer text = {0};
    xo_report fault;
    if (form == AS_JUNIT)
        return xo_print_failures_as_junit(stdout, results, &fault) ? status
                                                                   : fail_with(NULL, &fault);
    if (form == AS_JSON)
        xo_put_failures_as_json(&text, results);
    else
        xo_put_failures_as_text(&text, results, xo_wants_colour(stdout));
    return print_report(&text, status);
}

static int test_and_report(const void *task, int cancel)
{
    referee_job job = *(const referee_job *)task;
    job.plan.cancel = cancel;
    job.plan.context = &job;
    xo_referee_results results;
    xo_report fault;
    progress_init(&job.bar);
    bool ran = xo_test_referee(&job.plan, &results, &fault);
    progress_clear(&job.bar);
    int status = STATUS_ERROR;
    /* Only the text report can say that it is partial. */
    if (ran || (results.cancelled && results.count > 0 && job.form == AS_TEXT))
        status = print_results(&results, job.form);
    else if (!results.cancelled)
        fail_with(NULL, &fault);
    xo_referee_results_destroy(&results);
    return flush_results(status);
}

static int run_test_referee(int count, char **arguments)
{
    static const char *const forms[] = {"text", "json", "junit", NULL};
    referee_job job = {{.random_games = 20000, .progress = show_progress}, .form = AS_TEXT};
    variant_options asked = DEFAULT_VARIANT;
    const option options[] = {VARIANT_OPTIONS(asked),
                              {"--games", .number = &job.plan.random_games, .most = XO_MAX_COUNT},
                              {"--legal-only", .flag = &job.plan.legal_only},
                              {"--report", .choice = &job.form, .choices = forms},
                              {0}};
    job.plan.command = options_split_command(arguments);
    int status = 0;
    if (!options_parse(options, OPERANDS_ANYWHERE, &count, arguments, &status))
        return status;
    if (!job.plan.command || !*job.plan.command)
        return fail_usage("expected the referee's command after --");
    if (variant_options_finish(&asked, count, arguments, &job.plan.variant, &job.plan.seed) !=
        STATUS_HELD)
        return STATUS_ERROR;
    xo_report fault;
    return xo_run_alone(test_and_report, &job, &status, &fault) ? status : fail_with(NULL, &fault);
}

const command test_referee_command = {
    "test-referee", "find the faults in your own referee", "SIZE K [OPTIONS] -- COMMAND...",
    "Starts the command once, and sends it the fixtures, the illegal games and then random games.\n"
    "It shows the smallest game for each kind of failure. SIZE is N or ROWSxCOLS.\n"
    "\n"
    "For each game the command reads one line, and prints and flushes one with a word for each\n"
    "move: - if the game goes on, X, O or draw if the move ends it so, or illegal. Rows and\n"
    "columns count from 1 at the top left.\n"
    "\n"
    "  it reads   {\"rows\":3,\"cols\":3,\"k\":3,\"moves\":[[1,1],[2,1],[1,2],[2,2],[1,3],[3,3]]}\n"
    "  it prints  - - - - X illegal\n"
    "\n" VARIANT_HELP "  --games N    the number of random games (default: 20000)\n"
    "  --legal-only\n"
    "               send no illegal move, and none after the end\n"
    "  --report text|json|junit\n"
    "\n"
    "Exit status: 0 if every answer is right, 1 if one is wrong or the command crashes or hangs,\n"
    "and 2 if it can't be started. This is not a sandbox: the command has your rights.\n"
    "\n"
    "Example:\n"
    "  xocert test-referee 15 5 --rule renju -- python3 adapter.py\n",
    run_test_referee};
