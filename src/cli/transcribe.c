#include "transcribe.h"

#include <string.h>
#include <strings.h>

#include "command.h"
#include "input_file.h"
#include "output.h"
#include "own_input.h"

typedef struct {
    const transcription *job;
    const char *path;
    output out;
    xo_buffer text;
    size_t index, written;
    bool any_rejected;
    bool replacing;          /* the output is the input */
    const xo_format *source; /* the input's format */
    xo_buffer rewritten;     /* if a record is being replaced: its games, in its own format */
} scribe;

static int stop_at(const scribe *self, xo_report *fault)
{
    if (self->index > 1 && fault->line == 0)
        xo_report_add(fault, " (certificate %zu)", self->index);
    return fail_with(self->path, fault);
}

/* JSON is read whole or refused, but a record's reader passes over what it has no use for. */
static bool replaces_record(const scribe *self)
{
    return self->replacing && self->source != &xo_json_format;
}

static bool rewrite(scribe *self, const xo_certificate *certificate, xo_report *fault)
{
    xo_buffer notes = {0};
    bool written = self->source->write(&self->rewritten, certificate, &notes, fault);
    bool noted = !notes.failed;
    xo_buffer_destroy(&notes);
    return written && (noted || xo_out_of_memory(fault));
}

/* After the last certificate. */
static int require_no_loss(scribe *self)
{
    const char *path = self->job->output_path;
    const xo_format *format = self->job->format;
    if (self->written < self->index)
        return refuse_own_input(path, "its other certificates would be lost");
    if (format != &xo_json_format && format != self->source)
        return refuse_own_input(path, "that format holds less");
    return replaces_record(self) ? require_all_of_record(path, &self->rewritten) : STATUS_HELD;
}

static int take(scribe *self, xo_checked *next)
{
    const transcription *job = self->job;
    if (status_of(next->report.verdict) == STATUS_ERROR)
        return stop_at(self, &next->report);
    if (job->holds_one && self->written > 0)
        return fail("%s holds one certificate, and the input has more: choose with --index",
                    job->holds_one);
    xo_put(&self->text, self->written++ > 0 ? job->separator : "");
    xo_report fault;
    if (!job->put(job->context, &self->text, next, &fault) ||
        (replaces_record(self) && !rewrite(self, &next->certificate, &fault)))
        return stop_at(self, &fault);
    self->any_rejected = self->any_rejected || !next->finding.holds;
    /* A single one waits until we know that no second follows. */
    return job->holds_one ? STATUS_HELD : output_write(&self->out, &self->text);
}

static int take_all(scribe *self, xo_input *input)
{
    xo_memory memory = {0};
    xo_claim_reader reader;
    xo_claim_reader_init(&reader, input, xo_format_at(self->job->reading.format),
                         self->job->reading.records, &memory);
    self->source = reader.format;
    size_t wanted = (size_t)self->job->index;
    int status = STATUS_HELD;
    xo_checked next;
    while (status == STATUS_HELD && (wanted == 0 || self->index < wanted || self->replacing) &&
           xo_check_next(&reader, &next)) {
        /* After text with no clear end, the count can't be trusted. */
        bool uncounted = next.report.verdict == XO_FAILED || reader.reading.lost;
        if (++self->index == wanted || wanted == 0 || uncounted)
            status = take(self, &next);
        xo_certificate_destroy(&next.certificate);
    }
    xo_memory_destroy(&memory);
    if (status == STATUS_HELD && self->replacing && self->written > 0)
        status = require_no_loss(self);
    if (status != STATUS_HELD)
        return status;
    if (self->written > 0)
        return output_write(&self->out, &self->text);
    xo_report report;
    if (self->index == 0)
        xo_fault(&report, XO_NO_INPUT, "no certificate found");
    else
        xo_fault(&report, XO_NO_INPUT, "--index is %zu, but the last certificate is %zu", wanted,
                 self->index);
    return fail_with(self->path, &report);
}

static int open_output(scribe *self, int input)
{
    const char *path = self->job->output_path;
    self->replacing = is_own_input(path, input);
    if (self->replacing && !self->job->format)
        return refuse_own_input(path, "a picture holds less");
    int status = output_open(&self->out, path);
    return status == STATUS_HELD && self->replacing ? require_replaceable(&self->out, input)
                                                    : status;
}

int transcribe(const transcription *job, int count, char **operands)
{
    scribe self = {.job = job};
    input_file file;
    int status = input_file_open_operand(&file, count, operands, &self.path);
    if (status != STATUS_HELD)
        return status;
    status = open_output(&self, file.descriptor);
    if (status == STATUS_HELD)
        status = input_file_finish(&file, self.path, take_all(&self, &file.input));
    status = output_close(&self.out, status);
    input_file_close(&file);
    xo_buffer_destroy(&self.text);
    xo_buffer_destroy(&self.rewritten);
    return status == STATUS_HELD && self.any_rejected ? STATUS_FALSE : status;
}

int format_of_path(const char *path, const char *const *names)
{
    const char *dot = path ? strrchr(path, '.') : NULL;
    for (int i = 0; dot && names[i]; i++)
        if (strcasecmp(dot + 1, names[i]) == 0)
            return i;
    return -1;
}
