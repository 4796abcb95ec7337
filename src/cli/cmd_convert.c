#include <string.h>

#include "command.h"
#include "options.h"
#include "transcribe.h"

typedef struct {
    const xo_format *format;
    xo_buffer notes;
} conversion;

static bool put_converted(void *context, xo_buffer *out, const xo_checked *next, xo_report *fault)
{
    conversion *job = context;
    if (!next->finding.holds)
        return xo_fault(fault, XO_WRONG_RESULT, "rejected, and so not converted: %s",
                        next->report.message);
    return job->format->write(out, &next->certificate, &job->notes, fault) &&
           (!job->notes.failed || xo_out_of_memory(fault));
}

static void print_notes(const char *notes)
{
    for (int length = 0; *notes; notes += length + 1) {
        length = (int)strcspn(notes, "\n");
        fail("note: %.*s", length, notes);
    }
}

static int run_convert(int count, char **arguments)
{
    conversion wanted = {0};
    transcription job = {
        .reading = DEFAULT_READING, .separator = "", .put = put_converted, .context = &wanted};
    int format = -1, status = 0;
    const option options[] = {{"--to", .choice = &format, .name_of = xo_format_name},
                              {"--index", .number = &job.index, .least = 1, .most = XO_MAX_COUNT},
                              READING_OPTIONS(job.reading),
                              {"-o", "--output", .text = &job.output_path},
                              {0}};
    if (!options_parse(options, OPERANDS_ANYWHERE, &count, arguments, &status))
        return status;
    if (!reading_options_finish(&job.reading))
        return STATUS_ERROR;
    if (format < 0)
        return fail_missing_option(&options[0]);
    job.format = wanted.format = xo_format_at(format);
    job.holds_one = wanted.format->holds_many ? NULL : wanted.format->title;
    status = transcribe(&job, count, arguments);
    if (status == STATUS_HELD)
        print_notes(xo_buffer_string(&wanted.notes));
    xo_buffer_destroy(&wanted.notes);
    return status;
}

const command convert_command = {
    "convert", "turn games into JSON, SGF or PSQ", "[FILE] --to json|sgf|psq [OPTIONS]",
    "Checks each game of a JSON, SGF or PSQ file, and writes it in another format. It stops at\n"
    "one that is rejected, or that the format can't hold. With no file, reads standard input.\n"
    "\n"
    "  --index I               only the file's game number I, from 1\n"
    "  -o FILE                 write to FILE, whole or not at all\n"
    "\n" READING_HELP "\n"
    "Example:\n"
    "  xocert generate 15 5 41 --seed 1 | xocert convert --to sgf\n",
    run_convert};
