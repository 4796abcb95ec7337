#include "transcribe.h"

#include <string.h>
#include <sys/stat.h>

#include "command.h"
#include "recovery.h"
#include "replacement.h"
#include "sources.h"
#include "streams.h"

typedef struct {
    const transcription *job;
    bool has_many_sources;
    xo_output out;
    xo_buffer text;
    xo_memory memory;
    size_t written, left_out, unread_sources;
    bool missed_a_source; /* the old output may be the only copy of its games */
    int status;           /* of what must end the command, and keep its file from being written */
    int worst;            /* the status of what it went on after */

    const char *path; /* these three are about the present source */
    size_t index;
    replacement replaced; /* its path is NULL unless the output is this source */
} transcriber;

static bool is_going(const transcriber *self)
{
    return self->status == STATUS_HELD;
}

/* The first fault that ends the command is the only one told. */
static void add_trouble(void *context, const char *path, const xo_report *fault)
{
    transcriber *self = context;
    bool goes_on =
        self->job->keep_going && !self->replaced.path && !xo_report_is(fault, XO_OUT_OF_MEMORY);
    self->missed_a_source |= xo_report_is(fault, XO_UNREADABLE);
    int *status = goes_on ? &self->worst : &self->status;
    if (is_going(self))
        *status = xo_worse_status(*status, fail_with(path, fault));
}

/* A folder with nothing in it may be the wrong one, or a disk that isn't mounted. */
static void add_folder_trouble(void *context, const char *path, const xo_report *fault)
{
    transcriber *self = context;
    self->missed_a_source = true;
    add_trouble(self, path, fault);
}

static void leave_out(transcriber *self, xo_report *fault)
{
    if (self->index > 1 && fault->line == 0)
        xo_report_add(fault, " (certificate %zu)", self->index);
    self->left_out++;
    add_trouble(self, self->path, fault);
}

/* A source that it has already is the older one, and stays. */
static bool add_source(const transcriber *self, xo_certificate *certificate, xo_report *fault)
{
    return !self->has_many_sources || xo_meta_find(certificate, "source") ||
           xo_meta_add(certificate, "source", self->path) || xo_out_of_memory(fault);
}

/* Adds all of the certificate's text, or none. */
static bool put_whole(transcriber *self, xo_checked *next, xo_report *fault)
{
    const transcription *job = self->job;
    size_t start = self->text.length;
    xo_put(&self->text, self->written > 0 ? job->separator : "");
    if (add_source(self, &next->certificate, fault) &&
        job->put(job->context, &self->text, next, fault) &&
        (!self->replaced.path || replacement_add(&self->replaced, &next->certificate, fault)))
        return true;
    if (self->text.data)
        xo_buffer_commit(&self->text, self->text.data + start);
    return false;
}

static void take(transcriber *self, xo_checked *next)
{
    const transcription *job = self->job;
    xo_report fault;
    bool is_second = job->holds_one && self->written > 0;
    if (status_of(next->report.verdict) == STATUS_ERROR) {
        leave_out(self, &next->report);
    } else if ((job->keep_going || !is_second) && !put_whole(self, next, &fault)) {
        leave_out(self, &fault);
    } else if (is_second) {
        self->status = fail("%s holds one certificate, and the input has more: choose %s",
                            job->holds_one, self->has_many_sources ? "one file" : "with --index");
    } else {
        self->written++;
        self->worst = xo_worse_status(self->worst, status_of(next->report.verdict));
        /* A single one waits until we know that no second follows. */
        self->status = job->holds_one ? STATUS_HELD : write_output(&self->out, &self->text);
    }
}

static void require_some(transcriber *self)
{
    size_t wanted = (size_t)self->job->index;
    xo_report fault;
    if (self->index == 0)
        xo_fault(&fault, XO_NO_INPUT, "no certificate found");
    else if (self->index < wanted)
        xo_fault(&fault, XO_NO_INPUT, "--index is %zu, but the last certificate is %zu", wanted,
                 self->index);
    else
        return;
    add_trouble(self, self->path, &fault);
}

/* A picture has this in its verdict. */
static void note_passed_over(const transcriber *self, size_t bytes)
{
    if (bytes > 0 && self->job->format)
        fail("note: %s: passed over %zu byte%s of text around the game%s", self->path, bytes,
             xo_plural(bytes), xo_plural(self->job->index ? 1 : self->index));
}

static void take_all(transcriber *self, xo_input_file *file)
{
    const transcription *job = self->job;
    xo_claim_reader reader;
    xo_claim_reader_init(&reader, &file->input, xo_format_at(job->reading.format),
                         job->reading.records, &self->memory);
    reader.check_board = board_checker;
    reader.reading.warn = warn_of_source;
    reader.reading.context = &self->path;
    self->replaced.from = reader.format;
    size_t wanted = (size_t)job->index, passed_over = 0, left_out = self->left_out;
    xo_checked next;
    while (is_going(self) && (wanted == 0 || self->index < wanted || self->replaced.path) &&
           xo_check_next(&reader, &next)) {
        /* After text with no clear end, the count can't be trusted. */
        bool uncounted = next.report.verdict == XO_FAILED || reader.reading.lost;
        if (++self->index == wanted || wanted == 0 || uncounted) {
            take(self, &next);
            passed_over += reader.reading.notes.passed_over;
        }
        xo_certificate_destroy(&next.certificate);
    }
    note_passed_over(self, passed_over);
    if (self->left_out > left_out && !is_going(self) && !reader.reading.finished &&
        xo_may_have_more(&reader.reading, !file->may_wait))
        fail("note: %s: stopped there, so the rest was not read", self->path);
    require_some(self);
    if (is_going(self) && self->replaced.path)
        self->status = replacement_require_no_loss(&self->replaced, self->index - self->written);
}

/* An archive's checksum comes last, and what is written can't be taken back. So to go on after a
 * damaged one, we must know beforehand. A pipe can't be read twice. */
static bool is_known_damaged(const char *path, xo_report *fault)
{
    struct stat status;
    xo_input_file file;
    if (strcmp(path, "-") == 0 || stat(path, &status) != 0 || !S_ISREG(status.st_mode) ||
        !xo_input_file_open(&file, path, fault))
        return false;
    xo_input_fill(&file.input, 1);
    bool whole =
        xo_input_intact(&file.input, fault) && xo_input_file_check_rest(&file, false, fault);
    xo_input_file_close(&file);
    return !whole;
}

static void take_file(void *context, const char *path)
{
    transcriber *self = context;
    xo_input_file file;
    xo_report fault;
    if (!is_going(self)) {
        self->unread_sources++;
        return;
    }
    if ((self->job->keep_going && is_known_damaged(path, &fault)) ||
        !xo_input_file_open(&file, path, &fault)) {
        add_trouble(self, path, &fault);
        return;
    }
    self->path = path;
    self->index = 0;
    size_t left_out = self->left_out;
    if (xo_is_an_output(path))
        self->replaced = (replacement){self->job->output_path, .to = self->job->format};
    take_all(self, &file);
    if (!xo_input_file_check_rest(&file, self->status == STATUS_ERROR || self->left_out > left_out,
                                  &fault))
        self->status = fail_with(path, &fault);
    else if (file.gzip.is_packed &&
             file.input.error) /* this has been told, as a certificate's fault */
        self->status = STATUS_ERROR;
    xo_input_file_close(&file);
}

int transcribe(const transcription *job, int count, char **operands, transcribed *counts)
{
    transcriber self = {job, .has_many_sources = job->format && are_many_sources(count, operands)};
    if (!job->format && count > 1)
        return fail_usage("expected one file, found %d", count);
    if (self.has_many_sources && job->index > 0)
        return fail_usage("--index chooses within one file");
    const char *why_not = !job->format ? "a picture holds less"
                          : self.has_many_sources
                              ? "only a file that is converted alone may be rewritten"
                              : NULL;
    self.status = open_output(&self.out, job->output_path, why_not);
    if (is_going(&self) && self.has_many_sources)
        self.status = guard_sources(count, operands, &job->reading);
    size_t passed_over = 0;
    if (self.has_many_sources)
        passed_over = visit_sources(count, operands, &job->reading,
                                    (source_visitor){take_file, add_folder_trouble, &self});
    else
        take_file(&self, count == 1 ? operands[0] : "-");
    if (self.left_out > 0 && self.unread_sources > 0)
        fail("note: %zu more file%s not read", self.unread_sources, xo_plural(self.unread_sources));
    if (is_going(&self)) /* with nothing to write, an old file stays */
        self.status = self.written > 0 ? write_output(&self.out, &self.text) : self.worst;
    if (is_going(&self) && self.missed_a_source && self.out.replaces)
        self.status = fail("%s is left as it was, since an input could not be read: mend that, or "
                           "write to a new file",
                           job->output_path);
    self.status = close_output(&self.out, self.status);
    *counts = (transcribed){is_going(&self) ? self.written : 0, self.left_out, passed_over};
    xo_memory_destroy(&self.memory);
    xo_buffer_destroy(&self.text);
    xo_buffer_destroy(&self.replaced.rewritten);
    return xo_worse_status(self.status, self.worst);
}
