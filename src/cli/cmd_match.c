#include <stdlib.h>

#include "archive_reader.h"
#include "archive_text.h"
#include "command.h"
#include "matcher.h"
#include "options.h"
#include "output.h"
#include "pseudolosovia_audit.h"
#include "pseudolosovia_view.h"
#include "source.h"
#include "json/json_scan.h"
#include "json/json_write.h"

enum { AS_TEXT, AS_JSON, QUERIES_AT_ONCE = 1024 };

typedef struct {
    int format;
    bool explain, no_check;
    const char *path;
    xo_archive_reader reader;
    xo_matcher *matcher;
    xo_audit audit;
    output out;
    xo_buffer text;
    int status;
} matching;

/* A fault in one test. The rest of the file is still read, since malformed input comes first. */
static bool fail_test(matching *job, xo_report *report)
{
    xo_report_add(report, " (test %d)", job->reader.test);
    int status = fail_with(job->path, report);
    job->status = status > job->status ? status : job->status;
    return false;
}

static bool load_archive(matching *job)
{
    xo_report report, matcher_report;
    const xo_certificate *archive = &job->reader.archive;
    bool loaded = xo_matcher_load(job->matcher, archive, &matcher_report);
    if (!job->no_check && !xo_audit_init(&job->audit, archive, &report))
        return fail_test(job, &report);
    return loaded || fail_test(job, &matcher_report);
}

static bool fail_json_limit(matching *job, xo_report *report)
{
    xo_report_add(report, ", so its certificate is not written; --format text has no such limit");
    return fail_test(job, report);
}

/* Spares us from holding a test whose certificate can't fit. */
static bool may_fit_json(matching *job)
{
    const xo_certificate *archive = &job->reader.archive;
    if (archive->match_count + archive->game_count + (size_t)job->reader.queries <=
        XO_JSON_MAX_ITEMS)
        return true;
    xo_report report;
    xo_fault(&report, XO_PAST_LIMIT, "the document is past the limit of 4,000,000 keys and values");
    return fail_json_limit(job, &report);
}

static bool put_test_certificate(matching *job)
{
    char key[] = "test", number[16];
    snprintf(number, sizeof number, "%d", job->reader.test);
    xo_certificate labelled = job->reader.archive;
    labelled.meta = &(xo_meta){key, number};
    labelled.meta_count = 1;
    xo_report report;
    if (xo_put_readable_certificate(&job->text, &labelled, &report))
        return true;
    return report.verdict == XO_FAILED ? fail_test(job, &report) : fail_json_limit(job, &report);
}

static bool answer_queries(matching *job)
{
    xo_certificate *archive = &job->reader.archive;
    size_t count = archive->lookup_count, first = (size_t)job->reader.query - count + 1;
    xo_matcher_answer(job->matcher, archive->lookups, count);
    xo_report report;
    if (!job->no_check && !xo_audit_lookups(&job->audit, archive->lookups, count, first, &report))
        return fail_test(job, &report);
    if (job->format == AS_JSON)
        return put_test_certificate(job);
    for (size_t i = 0; job->explain && i < count; i++)
        xo_put_lookup_text(&job->text, archive, &archive->lookups[i], first + i);
    if (!job->explain)
        xo_put_verdicts(&job->text, archive->lookups, count);
    return true;
}

/* False if the input is malformed. A test's output is printed whole or not at all. */
static bool run_test(matching *job)
{
    xo_archive_reader *reader = &job->reader;
    if (!xo_read_matches(reader))
        return false;
    bool json = job->format == AS_JSON;
    bool sound = load_archive(job) && (!json || may_fit_json(job));
    if (job->explain)
        xo_putf(&job->text, "%sTest %d: %dx%d, %zu game%s\n", reader->test > 1 ? "\n" : "",
                reader->test, reader->archive.rows, reader->archive.cols,
                reader->archive.game_count, xo_plural(reader->archive.game_count));
    do {
        if (!xo_read_queries(reader, json && sound ? SIZE_MAX : QUERIES_AT_ONCE))
            return false;
        sound = sound && answer_queries(job);
    } while (reader->query < reader->queries);
    if (!json && !job->explain)
        xo_end_verdicts(&job->text);
    /* Plain answers have no label, so after a missing line they would mislead. */
    bool printable = sound && (json || job->explain || job->status == STATUS_HELD);
    if (printable && output_write(&job->out, &job->text) != STATUS_HELD)
        job->status = STATUS_ERROR;
    xo_buffer_clear(&job->text);
    return true;
}

static int run_tests(matching *job, xo_input *input)
{
    xo_report report;
    bool read = xo_archive_reader_init(&job->reader, input, &report);
    while (read && job->reader.test < job->reader.tests && !job->text.failed && !ferror(stdout)) {
        read = run_test(job);
        xo_audit_destroy(&job->audit);
    }
    if (!read || (job->reader.test == job->reader.tests && !xo_read_archive_end(&job->reader)))
        job->status = fail_with(job->path, &report);
    xo_archive_reader_destroy(&job->reader);
    return job->text.failed ? STATUS_ERROR : job->status;
}

static int run_match(int count, char **arguments)
{
    matching job = {.format = AS_TEXT};
    int status = 0;
    const option options[] = {{"--format", .choice = &job.format, .choices = text_or_json},
                              {"--explain", .flag = &job.explain},
                              {"--no-check", .flag = &job.no_check},
                              {0}};
    if (!options_parse(options, OPERANDS_ANYWHERE, &count, arguments, &status))
        return status;
    if (job.explain && job.format == AS_JSON)
        return fail_usage("--explain is for people, and can't go with --format json");
    source file;
    if (source_open_operand(&file, count, arguments, &job.path) != STATUS_HELD)
        return STATUS_ERROR;
    output_open(&job.out, NULL);
    job.matcher = xo_matcher_create();
    status = job.matcher ? run_tests(&job, &file.input) : fail("out of memory");
    xo_matcher_destroy(job.matcher);
    xo_buffer_destroy(&job.text);
    source_close(&file);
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
