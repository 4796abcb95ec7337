#include <stdlib.h>

#include "archive_shortcuts.h"
#include "archive_text.h"
#include "command.h"
#include "matching.h"
#include "options.h"
#include "pseudolosovia_view.h"
#include "streams.h"
#include "json/json_scan.h"
#include "json/json_write.h"

enum { AS_TEXT, AS_JSON };

typedef struct {
    int format;
    bool explain;
    const char *path;
    xo_matching matching;
    xo_output out;
    xo_buffer text;
    bool sound;   /* this test has had no fault */
    bool stopped; /* because the output failed */
    int status;
} match_job;

/* A fault in one test. The rest of the file is still read, since malformed input comes first. */
static void fail_test(match_job *job, const xo_archive_test *test, xo_report *report)
{
    xo_report_add(report, " (test %d)", test->number);
    job->status = xo_worse_status(job->status, fail_with(job->path, report));
    job->sound = false;
}

static bool blame_json_limit(xo_report *report)
{
    return xo_report_add(report,
                         ", so its certificate is not written; --format text has no such limit");
}

/* Spares us from holding a test whose certificate can't fit. */
static bool may_fit_json(const xo_archive_test *test, xo_report *report)
{
    if (test->archive.match_count + test->archive.game_count + (size_t)test->queries <=
        XO_JSON_MAX_ITEMS)
        return true;
    xo_fault(report, XO_PAST_LIMIT, "the document is past the limit of 4,000,000 keys and values");
    return blame_json_limit(report);
}

static bool begin_test(void *context, xo_archive_test *test)
{
    match_job *job = context;
    xo_report report;
    bool json = job->format == AS_JSON;
    job->sound = xo_matching_load(&job->matching, &test->archive, &report) &&
                 (!json || may_fit_json(test, &report));
    if (!job->sound)
        fail_test(job, test, &report);
    else if (json)
        test->queries_at_once = SIZE_MAX;
    if (job->explain)
        xo_putf(&job->text, "%sTest %d: %dx%d, %zu game%s\n", test->number > 1 ? "\n" : "",
                test->number, test->archive.rows, test->archive.cols, test->archive.game_count,
                xo_plural(test->archive.game_count));
    return true;
}

static bool put_test_certificate(xo_buffer *out, const xo_archive_test *test, xo_report *report)
{
    char key[] = "test", number[16];
    snprintf(number, sizeof number, "%d", test->number);
    xo_certificate labelled = {
        {XO_MATCHES, .archive = test->archive}, &(xo_meta){key, number}, .meta_count = 1};
    return xo_put_readable_certificate(out, &labelled, report) ||
           (report->verdict != XO_FAILED && blame_json_limit(report));
}

static bool put_answers(match_job *job, const xo_archive_test *test, xo_report *report)
{
    const xo_archive *archive = &test->archive;
    if (job->format == AS_JSON)
        return put_test_certificate(&job->text, test, report);
    for (size_t i = 0; job->explain && i < archive->lookup_count; i++)
        xo_put_lookup_text(&job->text, archive, &archive->lookups[i], test->first_query + i);
    if (!job->explain)
        xo_put_verdicts(&job->text, archive->lookups, archive->lookup_count);
    return true;
}

static bool answer_queries(void *context, xo_archive_test *test)
{
    match_job *job = context;
    xo_report report;
    if (job->sound &&
        !(xo_matching_answer(&job->matching, &test->archive, test->first_query, &report) &&
          put_answers(job, test, &report)))
        fail_test(job, test, &report);
    return true;
}

/* A test's output is printed whole or not at all. */
static bool end_test(void *context, xo_archive_test *test)
{
    (void)test;
    match_job *job = context;
    bool plain = job->format == AS_TEXT && !job->explain;
    if (plain)
        xo_end_verdicts(&job->text);
    /* Plain answers have no label, so after a missing line they would mislead. */
    bool printable = job->sound && (!plain || job->status == STATUS_HELD);
    if (printable && write_output(&job->out, &job->text) != STATUS_HELD)
        job->status = STATUS_ERROR;
    xo_buffer_clear(&job->text);
    job->stopped = job->text.failed || ferror(stdout);
    return !job->stopped;
}

static int run_tests(match_job *job, xo_input *input)
{
    xo_report report;
    xo_test_visitor visitor = {begin_test, answer_queries, end_test, job,
                               job->matching.unchecked ? &xo_vectorised_shortcuts : NULL};
    if (xo_read_tests(input, &visitor, &report))
        return job->status;
    return job->stopped ? STATUS_ERROR : fail_with(job->path, &report);
}

static int run_match(int count, char **arguments)
{
    match_job job = {.format = AS_TEXT};
    int status = 0;
    const option options[] = {{"--format", .choice = &job.format, .choices = text_or_json},
                              {"--explain", .flag = &job.explain},
                              {"--no-check", .flag = &job.matching.unchecked},
                              {0}};
    if (!options_parse(options, OPERANDS_ANYWHERE, &count, arguments, &status))
        return status;
    if (job.explain && job.format == AS_JSON)
        return fail_usage("--explain is for people, and can't go with --format json");
    xo_input_file file;
    if (open_operand(&file, count, arguments, &job.path) != STATUS_HELD)
        return STATUS_ERROR;
    open_output(&job.out, NULL, XO_HOLDS_NO_INPUT);
    status = finish_input(&file, job.path, run_tests(&job, &file.input));
    xo_matching_destroy(&job.matching);
    xo_buffer_destroy(&job.text);
    xo_input_file_close(&file);
    return status;
}

const command match_command = {
    "match", "answer Pseudolosovia lookups, and check each", "[FILE] [OPTIONS]",
    "Reads Pseudolosovia's input, replays its matches, and prints each query's verdict or '?'.\n"
    "A separate, plain replay checks every answer. With no file, reads standard input.\n"
    "\n"
    "  --format text|json  the task's output (default), or a certificate for each test\n"
    "  --explain           show each lookup's game, board, shift and query\n"
    "  --no-check          skip the separate replay\n"
    "\n"
    "Exit status: 1 if equivalent boards have different verdicts, 2 for bad input.\n"
    "\n"
    "Example:\n"
    "  xocert archive --size 2x3 --queries 2 | xocert match --explain\n",
    run_match};
