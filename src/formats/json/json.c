#include "formats.h"
#include "json_reader.h"
#include "json_scan.h"
#include "json_write.h"
#include "records/record_write.h"

static bool starts(xo_input *input)
{
    int first = xo_input_peek(input, 0);
    return first == '{' || first == '[' || first == XO_RECORD_SEPARATOR;
}

/* An object is the next certificate if it names our format. One that starts a line is taken too, so
 * that each broken line of JSON Lines gets its own report. No byte is scanned more than some 32
 * times, since a scan ends at 16 levels of nesting. */
static bool resumes(xo_input *input, int previous, xo_loss *loss)
{
    (void)loss;
    return previous != XO_END && xo_input_peek(input, 0) == '{' &&
           (previous == '\n' || xo_json_names_our_format(input));
}

static bool write_json(xo_buffer *out, const xo_certificate *certificate, xo_buffer *notes,
                       xo_report *fault)
{
    xo_note_unread(certificate, notes);
    if (certificate->claim.kind == XO_GAME && certificate->claim.game.is_record &&
        xo_is_either_caro(certificate))
        xo_put(notes, "the record doesn't say which caro rule it has, and JSON needs one: it gets "
                      "caro, and \"caro\":\"either\" in meta\n");
    return xo_put_readable_certificate(out, certificate, fault);
}

static const char *const endings[] = {".json", ".jsonl", ".ndjson", NULL};

const xo_format xo_json_format = {"json",       "JSON",     endings, "{",    starts,
                                  xo_json_read, write_json, true,    resumes};
