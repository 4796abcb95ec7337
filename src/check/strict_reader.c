#include "strict_reader.h"

#include "claim_digest.h"
#include "strict_result.h"

static void add_text(void *context, const char *bytes, size_t length)
{
    xo_strict_reader *self = context;
    size_t solid = length;
    while (solid > 0 && xo_is_space(bytes[solid - 1]))
        solid--;
    if (solid > 0) {
        xo_sha256_add(&self->whole, bytes, solid);
        self->trimmed = self->whole;
    }
    xo_sha256_add(&self->whole, bytes + solid, length - solid);
}

static void start_entry(void *context)
{
    xo_strict_reader *self = context;
    self->previous = self->trimmed;
    self->whole = self->trimmed = xo_sha256_start();
    self->has_new_entry = true;
}

void xo_strict_reader_init(xo_strict_reader *self, xo_claim_reader *reader)
{
    *self = (xo_strict_reader){reader,
                               {add_text, start_entry, self},
                               .whole = xo_sha256_start(),
                               .trimmed = xo_sha256_start()};
    reader->reading.input->listener = &self->listener;
}

void xo_strict_reader_destroy(xo_strict_reader *self)
{
    self->reader->reading.input->listener = NULL;
    if (self->has_ahead)
        xo_certificate_destroy(&self->ahead.certificate);
}

/* For a reader that stops at a fault. The amount is bounded, since a source may never end. */
static bool consume_rest(xo_input *input, xo_report *fault)
{
    enum { LONGEST_REST = 128 * 1024 * 1024 };
    for (size_t size = 0; xo_input_fill(input, 1); xo_input_consume(input, xo_input_size(input)))
        if ((size += xo_input_size(input)) > LONGEST_REST)
            return xo_fault(fault, XO_UNREADABLE,
                            "over 128 MiB follow the broken game, so the rest is unread");
    return xo_input_intact(input, fault);
}

/* A reader skips text only when it is asked for the next entry. It is asked early only if it has
 * lost its place, since whoever writes to a pipe may be waiting for this answer. */
static xo_digest text_digest(xo_strict_reader *self)
{
    xo_reading *reading = &self->reader->reading;
    self->has_new_entry = false;
    if (reading->lost)
        self->has_ahead = xo_check_next(self->reader, &self->ahead) ||
                          !consume_rest(reading->input, &self->ahead.report);
    xo_input_tell_listener(reading->input);
    return xo_sha256_digest(self->has_new_entry ? self->previous : self->trimmed);
}

bool xo_check_next_strictly(xo_strict_reader *self, xo_checked *next, xo_digest *digest)
{
    if (self->has_ahead)
        *next = self->ahead;
    else if (!xo_check_next(self->reader, next))
        return false;
    self->has_ahead = false;
    xo_check_stated_result(self->reader, next);
    switch (next->report.verdict) {
    case XO_VERIFIED:
    case XO_REJECTED:
        *digest = xo_claim_digest(&next->certificate);
        break;
    case XO_MALFORMED:
        *digest = text_digest(self);
        break;
    case XO_FAILED:
        *digest = (xo_digest){""};
        break;
    }
    return true;
}
