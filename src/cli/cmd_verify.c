#include "claim_reader.h"
#include "command.h"
#include "input_file.h"
#include "sources.h"
#include "verify_report.h"

typedef struct {
    reporter results;
    reading_options reading;
    xo_memory memory;
} verification;

static void add_error(void *context, const char *path, const xo_report *report)
{
    verification *job = context;
    reporter_add(&job->results, path, 1, &(xo_checked){.report = *report});
}

static void verify_file(void *context, const char *path)
{
    verification *job = context;
    xo_report report;
    input_file file;
    if (!input_file_open(&file, path, &report)) {
        add_error(job, path, &report);
        return;
    }
    xo_claim_reader reader;
    xo_claim_reader_init(&reader, &file.input, xo_format_at(job->reading.format),
                         job->reading.records, &job->memory);
    reader.reading.warn = warn_of_source;
    reader.reading.context = &path;
    size_t index = 0, earlier_errors = job->results.errors;
    for (xo_checked next; !ferror(stdout) && xo_check_next(&reader, &next);
         xo_certificate_destroy(&next.certificate))
        reporter_add(&job->results, path, ++index, &next);
    bool failed = job->results.errors > earlier_errors || ferror(stdout);
    if (!input_file_check_rest(&file, failed, &report)) {
        add_error(job, path, &report);
    } else if (index == 0 && !ferror(stdout)) {
        xo_fault(&report, XO_NO_INPUT, "no certificate found");
        add_error(job, path, &report);
    }
    input_file_close(&file);
}

static int run_verify(int count, char **arguments)
{
    static const char *const formats[] = {"text", "json", "junit", "csv", NULL};
    const char *outcomes[XO_MALFORMED + XO_CODE_COUNT + 1] = {"verified", "rejected", "malformed"};
    for (xo_code code = 0; xo_code_verdict(code) != XO_FAILED; code++)
        outcomes[XO_MALFORMED + code] = xo_code_name(code);

    verification job = {.reading = DEFAULT_READING};
    int format = REPORT_TEXT, expected = -1, expects = 0, status = 0;
    const option options[] = {
        {"--report", .choice = &format, .choices = formats},
        {"--expect", .choice = &expected, .choices = outcomes, .times = &expects},
        READING_OPTIONS(job.reading),
        {0}};
    if (!options_parse(options, OPERANDS_ANYWHERE, &count, arguments, &status))
        return status;
    if (!reading_options_finish(&job.reading))
        return STATUS_ERROR;
    if (expects > 1)
        fail("warning: --expect is given %d times, and only the last counts: %s", expects,
             outcomes[expected]);
    if (!reporter_init(&job.results, (report_format)format,
                       expected < 0 ? NULL : outcomes[expected]))
        return STATUS_ERROR;
    job.results.passed_over = visit_sources(count, arguments, &job.reading,
                                            (source_visitor){verify_file, add_error, &job});
    xo_memory_destroy(&job.memory);
    return reporter_finish(&job.results);
}

const command verify_command = {
    "verify", "check certificates and game records", "[FILE|DIR|-]... [OPTIONS]",
    "Checks each certificate or game record, and says what it proves or why it fails.\n"
    "Folders are searched for .json, .jsonl, .ndjson, .psq and .sgf files, gzipped or\n"
    "not; with --from moves, for .txt; and with --from rec, for .rec. With no file, reads\n"
    "standard input.\n"
    "\n"
    "  --report FORM             text (the default), json, junit or csv\n"
    "  --expect VERDICT|CODE     pass only if every certificate gets this: verified,\n"
    "                            rejected, malformed, or a code such as early-line\n"
    "\n" READING_HELP "\n"
    "Exit status: 0 if all hold, 1 if one is rejected, 2 if one is malformed or unreadable,\n"
    "or if there is none.\n"
    "\n"
    "Example:\n"
    "  xocert verify fixtures/ --report junit > results.xml\n",
    run_verify};
