#include <string.h>

#include "claim_reader.h"
#include "command.h"
#include "folder_walk.h"
#include "input_file.h"
#include "options.h"
#include "verify_report.h"

typedef struct {
    reporter results;
    int rule;
} verification;

static void add_error(void *context, const char *path, const xo_report *report)
{
    verification *job = context;
    reporter_add(&job->results, (verify_result){path, 1, NULL, report});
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
    xo_claim_reader_init(&reader, &file.input, job->rule);
    xo_certificate certificate;
    size_t index = 0;
    for (xo_read_outcome outcome;
         !ferror(stdout) &&
         (outcome = xo_check_next(&reader, &certificate, &report)) != XO_READ_END;) {
        bool read = outcome == XO_READ_CERTIFICATE;
        reporter_add(&job->results,
                     (verify_result){path, ++index, read ? &certificate : NULL, &report});
        xo_certificate_destroy(&certificate);
    }
    if (index == 0 && !ferror(stdout)) {
        xo_fault(&report, XO_NO_INPUT, "no certificate found");
        add_error(job, path, &report);
    }
    input_file_close(&file);
}

static void verify_folder(verification *job, const char *path)
{
    static const char *const endings[] = {".json", ".jsonl", ".ndjson", ".psq", ".sgf", NULL};
    size_t before = reporter_total(&job->results);
    folder_walk(path, &(folder_visitor){endings, verify_file, add_error, job});
    if (reporter_total(&job->results) == before && !ferror(stdout)) {
        xo_report report;
        xo_fault(&report, XO_NO_INPUT, "no certificate found: no file's name ends in");
        for (size_t i = 0; endings[i]; i++)
            xo_report_add(&report, "%s %s", i == 0 ? "" : endings[i + 1] ? "," : " or", endings[i]);
        add_error(job, path, &report);
    }
}

static int run_verify(int count, char **arguments)
{
    static const char *const formats[] = {"text", "json", "junit", NULL};
    const char *outcomes[XO_MALFORMED + XO_CODE_COUNT + 1] = {"verified", "rejected", "malformed"};
    for (xo_code code = 0; xo_code_verdict(code) != XO_FAILED; code++)
        outcomes[XO_MALFORMED + code] = xo_code_name(code);

    verification job = {.rule = XO_NO_RULE};
    int format = REPORT_TEXT, expected = -1, status = 0;
    const option options[] = {{"--report", .choice = &format, .choices = formats},
                              {"--expect", .choice = &expected, .choices = outcomes},
                              {"--rule", .choice = &job.rule, .choices = xo_rule_names},
                              {0}};
    if (!options_parse(options, OPERANDS_ANYWHERE, &count, arguments, &status))
        return status;
    if (!reporter_init(&job.results, (report_format)format,
                       expected < 0 ? NULL : outcomes[expected]))
        return STATUS_ERROR;
    if (count == 0)
        verify_file(&job, "-");
    for (int i = 0; i < count; i++) {
        if (strcmp(arguments[i], "-") != 0 && is_folder(arguments[i]))
            verify_folder(&job, arguments[i]);
        else
            verify_file(&job, arguments[i]);
    }
    return reporter_finish(&job.results);
}

const command verify_command = {
    "verify", "check certificates and game records", "[FILE|DIR|-]... [OPTIONS]",
    "Checks each certificate or PSQ or SGF game, and says what it proves or why it fails.\n"
    "Folders are searched for .json, .jsonl, .ndjson, .psq and .sgf files. With no file, reads\n"
    "standard input.\n"
    "\n"
    "  --report text|json|junit  the form of the results (default: text)\n"
    "  --expect VERDICT|CODE     pass only if every certificate gets this: verified,\n"
    "                            rejected, malformed, or a code such as early-line\n"
    "  --rule freestyle|exact    for records, in place of their own\n"
    "\n"
    "Exit status: 0 if all hold, 1 if one is rejected, 2 if one is malformed or unreadable,\n"
    "or if there is none.\n"
    "\n"
    "Example:\n"
    "  xocert verify fixtures/ --report junit > results.xml\n",
    run_verify};
