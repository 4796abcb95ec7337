#include "replacement.h"

#include "command.h"
#include "records/record_loss.h"
#include "streams.h"

/* JSON is read whole or refused, but a record's reader passes over what it has no use for. */
static bool replaces_record(const replacement *self)
{
    return self->from != &xo_json_format;
}

bool replacement_add(replacement *self, const xo_certificate *certificate, xo_report *fault)
{
    if (!replaces_record(self) || !self->from->write)
        return true;
    xo_buffer notes = {0};
    bool written = self->from->write(&self->rewritten, certificate, &notes, fault);
    bool noted = !notes.failed;
    xo_buffer_destroy(&notes);
    return written && (noted || xo_out_of_memory(fault));
}

static int refuse_own_input(const char *path, const char *why)
{
    xo_report fault;
    xo_blame_overwrite("the output", why, &fault);
    return fail_with(path, &fault);
}

static int require_all_of_record(const char *path, xo_buffer *rewritten)
{
    xo_input_file file;
    xo_report fault;
    if (!xo_input_file_open(&file, path, &fault))
        return fail_with(path, &fault);
    bool loses = true, compared = xo_find_record_loss(&file.input, rewritten, &loses, &fault);
    xo_input_file_close(&file);
    if (!compared)
        return fail_with(xo_report_is(&fault, XO_OUT_OF_MEMORY) ? NULL : path, &fault);
    return loses ? refuse_own_input(path, "has text that would be lost, such as comments or times")
                 : STATUS_HELD;
}

int replacement_require_no_loss(replacement *self, size_t left_out)
{
    if (left_out > 0)
        return refuse_own_input(self->path, "its other certificates would be lost");
    if (self->to != &xo_json_format && self->to != self->from)
        return refuse_own_input(self->path, "that format holds less");
    if (!self->from->write)
        return refuse_own_input(self->path, "may have text that would be lost, such as times");
    return replaces_record(self) ? require_all_of_record(self->path, &self->rewritten)
                                 : STATUS_HELD;
}
