#include <string.h>

#include "command.h"
#include "input_file.h"
#include "overwrite_guard.h"
#include "reporter.h"
#include "sources.h"
#include "strict_reader.h"

typedef struct {
    xo_reporter results;
    reading_options reading;
    xo_memory memory;
    int count;
    char **operands;
    bool is_strict;
    bool starts_a_report; /* standard output holds nothing yet, and is to get JSON */
} verification;

/* Returns the result's status. */
static int add_result(verification *job, const char *path, size_t index, const xo_checked *result,
                      const char *digest, xo_place place)
{
    if (result->report.verdict == XO_FAILED)
        fail_with(path, &result->report);
    return xo_reporter_add(&job->results, path, index, result, digest, place);
}

static void add_error(void *job, const char *path, const xo_report *report)
{
    add_result(job, path, 1, &(xo_checked){.report = *report}, NULL,
               (xo_place){report->line, report->column});
}

/* The lines of an archive's text are none of the file's. */
static xo_place place_of(const xo_input_file *file, const xo_reading *reading,
                         const xo_report *report)
{
    if (file->gzip.is_packed || report->verdict == XO_FAILED)
        return (xo_place){0, 0};
    return report->line > 0 ? (xo_place){report->line, report->column}
                            : (xo_place){reading->notes.start.line, 0};
}

static void verify_file(verification *job, const char *path)
{
    xo_report report;
    xo_input_file file;
    if (!xo_input_file_open(&file, path, &report)) {
        add_error(job, path, &report);
        return;
    }
    xo_claim_reader reader;
    xo_claim_reader_init(&reader, &file.input, xo_format_at(job->reading.format),
                         job->reading.records, &job->memory);
    reader.check_board = board_checker;
    reader.reading.warn = warn_of_source;
    reader.reading.context = &path;
    size_t index = 0;
    int status = STATUS_HELD;
    xo_strict_reader strict;
    xo_digest digest;
    if (job->is_strict)
        xo_strict_reader_init(&strict, &reader);
    for (xo_checked next;
         !ferror(stdout) && (job->is_strict ? xo_check_next_strictly(&strict, &next, &digest)
                                            : xo_check_next(&reader, &next));
         xo_certificate_destroy(&next.certificate)) {
        xo_place place = place_of(&file, &reader.reading, &next.report);
        status = xo_worse_status(status, add_result(job, path, ++index, &next,
                                                    job->is_strict ? digest.text : NULL, place));
    }
    if (job->is_strict)
        xo_strict_reader_destroy(&strict);
    bool failed = status == STATUS_ERROR || ferror(stdout);
    if (!xo_input_file_check_rest(&file, failed, &report)) {
        add_error(job, path, &report);
    } else if (index == 0 && !ferror(stdout)) {
        xo_fault(&report, XO_NO_INPUT, "no certificate found");
        add_error(job, path, &report);
    }
    xo_input_file_close(&file);
}

static bool is_operand(const verification *job, const char *path)
{
    for (char **operand = job->operands; *operand; operand++)
        if (strcmp(*operand, path) == 0)
            return true;
    return false;
}

/* A baseline is often kept with its certificates, and is none of them. Nor is one that is being
 * written there. */
static void visit_file(void *context, const char *path)
{
    verification *job = context;
    xo_baseline *earlier = job->results.expected.earlier;
    if ((earlier && xo_baseline_pass_over(earlier, path)) ||
        (job->starts_a_report && xo_is_an_output(path) && job->count > 0 && !is_operand(job, path)))
        job->results.summary.passed_over++;
    else
        verify_file(job, path);
}

static void verify_sources(verification *job)
{
    size_t passed_over = visit_sources(job->count, job->operands, &job->reading,
                                       (source_visitor){visit_file, add_error, job});
    job->results.summary.passed_over += passed_over;
    xo_memory_destroy(&job->memory);
}

static void verify_against(verification *job, const char *path)
{
    xo_report fault;
    xo_baseline *earlier = job->results.expected.earlier;
    if (xo_baseline_read(earlier, path, job->is_strict, &fault)) {
        if (!job->is_strict && xo_baseline_has_any_digest(earlier))
            warn_of_source(&path,
                           "the baseline has digests, which are compared only with --strict");
        verify_sources(job);
        xo_reporter_add_missing(&job->results);
        return;
    }
    /* A fault of the baseline is no certificate's verdict. */
    xo_report error = fault;
    xo_fault(&error, XO_UNREADABLE, "bad baseline: %s", fault.message);
    error.line = fault.line;
    error.column = fault.column;
    add_error(job, path, xo_report_is(&fault, XO_OUT_OF_MEMORY) ? &fault : &error);
}

static int check_baseline_use(const verification *job, const char *path, int times, bool has_expect)
{
    xo_report fault;
    if (times > 1)
        return fail_usage("--expect-from is given %d times; join the baselines with cat", times);
    if (has_expect)
        return fail_usage("give --expect or --expect-from, not both");
    if (strcmp(path, "-") == 0 && (job->count == 0 || is_operand(job, "-")))
        return fail_usage("standard input can't hold both the baseline and the certificates");
    return xo_guard_input(path, &fault) ? STATUS_HELD : fail_with(path, &fault);
}

static int verify_and_report(verification *job, xo_report_form form, const char *expected,
                             const char *baseline_path)
{
    xo_baseline earlier = {0};
    xo_report fault;
    job->results = (xo_reporter){form,
                                 {expected, baseline_path ? &earlier : NULL},
                                 job->is_strict,
                                 job->reading.records.lists_forbidden,
                                 .stream = stdout,
                                 .remarks = stderr};
    if (!xo_reporter_start(&job->results, &fault))
        return fail_with(NULL, &fault);
    if (baseline_path)
        verify_against(job, baseline_path);
    else
        verify_sources(job);
    bool whole = xo_reporter_finish(&job->results, &fault);
    xo_baseline_destroy(&earlier);
    return whole ? xo_summary_status(&job->results.summary) : fail_with(NULL, &fault);
}

static int run_verify(int count, char **arguments)
{
    static const char *const formats[] = {"text", "json", "junit", "csv", "github", NULL};
    const char *outcomes[XO_MALFORMED + XO_CODE_COUNT + 1] = {"verified", "rejected", "malformed"};
    for (xo_code code = 0; xo_code_verdict(code) != XO_FAILED; code++)
        outcomes[XO_MALFORMED + code] = xo_code_name(code);

    verification job = {.reading = DEFAULT_READING, .count = count, .operands = arguments};
    int format = XO_REPORT_TEXT, expected = -1, expects = 0, baselines = 0, status = 0;
    const char *baseline_path = NULL;
    const option options[] = {
        {"--report", .choice = &format, .choices = formats},
        {"--expect", .choice = &expected, .choices = outcomes, .times = &expects},
        {"--expect-from", .text = &baseline_path, .times = &baselines},
        {"--strict", .flag = &job.is_strict},
        {"--forbidden", .flag = &job.reading.records.lists_forbidden},
        READING_OPTIONS(job.reading),
        {0}};
    if (!options_parse(options, OPERANDS_ANYWHERE, &job.count, arguments, &status))
        return status;
    job.starts_a_report = format == XO_REPORT_JSON && !xo_guards_any_text();
    if (!reading_options_finish(&job.reading) ||
        (baseline_path &&
         check_baseline_use(&job, baseline_path, baselines, expects > 0) != STATUS_HELD) ||
        guard_sources(job.count, arguments, &job.reading) != STATUS_HELD)
        return STATUS_ERROR;
    if (expects > 1)
        fail("warning: --expect is given %d times, and only the last counts: %s", expects,
             outcomes[expected]);
    return verify_and_report(&job, (xo_report_form)format, expected < 0 ? NULL : outcomes[expected],
                             baseline_path);
}

const command verify_command = {
    "verify", "check certificates and game records", "[FILE|DIR|-]... [OPTIONS]",
    "Checks each certificate or game record, and says what it proves or why it fails.\n"
    "Folders are searched for .json, .jsonl, .ndjson, .psq and .sgf files, gzipped or\n"
    "not; with --from moves or board, for .txt; and with --from rec, for .rec. With no\n"
    "file, reads standard input.\n"
    "\n"
    "  --report FORM             text (the default), json, junit, csv, or github for\n"
    "                            annotations in GitHub Actions\n"
    "  --expect VERDICT|CODE     pass only if every certificate gets this: verified,\n"
    "                            rejected, malformed, or a code such as early-line\n"
    "  --expect-from FILE        pass only if every certificate keeps the verdict, code,\n"
    "                            result, move, K, gravity, foul and recorded result that\n"
    "                            it has in FILE, an earlier --report json, and none is\n"
    "                            new or missing\n"
    "  --strict                  for CI: a record's win or draw must be on the board, and\n"
    "                            reports gain a digest of each claim, which --expect-from\n"
    "                            compares\n"
    "  --forbidden               under renju, list the cells where X's move would be a foul\n"
    "\n" READING_HELP "\n"
    "Exit status: 0 if all hold, 1 if one is rejected, 2 if one is malformed or unreadable,\n"
    "or if there is none. With --expect-from: 0 if all are as before, 1 if one has changed,\n"
    "is new or is missing, 2 if one or the baseline is unreadable.\n"
    "\n"
    "Example:\n"
    "  xocert verify fixtures/ --report junit > results.xml\n",
    run_verify};
