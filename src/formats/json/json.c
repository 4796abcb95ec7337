#include "formats.h"
#include "json_reader.h"
#include "json_write.h"

static bool starts(xo_input *input)
{
    int first = xo_input_peek(input, 0);
    return first == '{' || first == '[' || first == XO_RECORD_SEPARATOR;
}

static bool write_json(xo_buffer *out, const xo_certificate *certificate, xo_buffer *notes,
                       xo_report *fault)
{
    (void)notes;
    return xo_put_readable_certificate(out, certificate, fault);
}

static const char *const endings[] = {".json", ".jsonl", ".ndjson", NULL};

const xo_format xo_json_format = {"json", "JSON",       endings,    "{",
                                  starts, xo_json_read, write_json, true};
