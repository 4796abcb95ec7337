#include <string.h>

#include "command.h"
#include "options.h"
#include "transcribe.h"

typedef struct {
    const xo_format *format;
    xo_buffer notes;  /* each line once */
    xo_buffer latest; /* the last certificate's notes */
} conversion;

/* With its line break. */
static size_t line_size(const char *line)
{
    size_t length = strcspn(line, "\n");
    return length + (line[length] == '\n');
}

static void add_once(xo_buffer *notes, const char *line)
{
    for (const char *old = xo_buffer_string(notes); *old; old += line_size(old))
        if (strncmp(old, line, line_size(line)) == 0)
            return;
    xo_put_bytes(notes, line, line_size(line));
}

/* A thousand games lose the same things, and one note will do. */
static void keep_new_notes(conversion *job)
{
    enum { MOST_BYTES = 16 * 1024 };
    for (const char *line = xo_buffer_string(&job->latest); *line; line += line_size(line))
        add_once(&job->notes, job->notes.length < MOST_BYTES ? line : "and more was dropped\n");
    job->notes.failed = job->notes.failed || job->latest.failed;
}

static bool put_converted(void *context, xo_buffer *out, const xo_checked *next, xo_report *fault)
{
    conversion *job = context;
    if (!next->finding.holds)
        return xo_fault(fault, XO_WRONG_RESULT, "rejected, and so not converted: %s",
                        next->report.message);
    xo_buffer_clear(&job->latest);
    if (!job->format->write(out, &next->certificate, &job->latest, fault))
        return false;
    keep_new_notes(job);
    return !job->notes.failed || xo_out_of_memory(fault);
}

static void print_notes(const char *notes, transcribed counts)
{
    for (; *notes; notes += line_size(notes))
        fail("note: %.*s", (int)strcspn(notes, "\n"), notes);
    if (counts.passed_over > 0)
        fail("note: %zu file%s passed over", counts.passed_over, xo_plural(counts.passed_over));
    if (counts.left_out > 0)
        fail("%zu converted, %zu left out", counts.written, counts.left_out);
}

static int run_convert(int count, char **arguments)
{
    conversion wanted = {0};
    transcription job = {
        .reading = DEFAULT_READING, .separator = "", .put = put_converted, .context = &wanted};
    int format = -1, status = 0;
    const option options[] = {{"--to", .choice = &format, .name_of = xo_writable_format_name},
                              {"--index", .number = &job.index, .least = 1, .most = XO_MAX_COUNT},
                              {"--keep-going", .flag = &job.keep_going},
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
    transcribed counts = {0};
    status = transcribe(&job, count, arguments, &counts);
    if (counts.written > 0)
        print_notes(xo_buffer_string(&wanted.notes), counts);
    xo_buffer_destroy(&wanted.latest);
    xo_buffer_destroy(&wanted.notes);
    return status;
}

const command convert_command = {
    "convert", "turn games into JSON, SGF, PSQ or move lists",
    "[FILE|DIR|-]... --to FORMAT [OPTIONS]",
    "Checks each game, writes it in another format, and says what that drops. It stops at\n"
    "one that is rejected, or that the format can't hold. With no file, reads standard input.\n"
    "With many files or a folder, each game's meta gets its source.\n"
    "\n"
    "  --to FORMAT             json, sgf, psq or moves\n"
    "  --keep-going            leave out and name the bad games, and exit as verify would\n"
    "  --index I               only the file's game number I, from 1\n"
    "  -o FILE                 write to FILE, whole or not at all\n"
    "\n" READING_HELP "\n"
    "Example:\n"
    "  xocert generate 15 5 41 --seed 1 | xocert convert --to sgf\n",
    run_convert};
