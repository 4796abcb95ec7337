#include "json_recovery.h"

#include "json_scan.h"

static void warn_of_skip(const xo_reading *reading, xo_place from)
{
    xo_place to = xo_input_place(reading->input);
    xo_report warning;
    xo_say(&warning, XO_FAILED, "after broken JSON, skipped from line %ld, column %ld to ",
           from.line, from.column);
    if (xo_input_peek(reading->input, 0) == XO_END)
        xo_report_add(&warning, "the end");
    else
        xo_report_add(&warning, "line %ld, column %ld", to.line, to.column);
    if (reading->warn)
        reading->warn(reading->context, warning.message);
}

/* An object is the next certificate if it names our format. One that starts a line is taken too, so
 * that each broken line of JSON Lines gets its own report. No byte is scanned more than some 32
 * times, since a scan ends at 16 levels of nesting. A source such as /dev/zero may never end, so
 * the search is bounded like a document. */
bool xo_skip_to_certificate(xo_reading *reading, xo_report *report)
{
    xo_input *input = reading->input;
    xo_place from = xo_input_place(input);
    bool found = false, passed_text = false;
    for (size_t skipped = 0; !found && xo_input_peek(input, 0) != XO_END; skipped++) {
        if (skipped > XO_JSON_MAX_BYTES)
            return xo_fault(
                report, XO_UNREADABLE,
                "no certificate within 128 MiB of the broken JSON, so the rest is unread");
        int c = xo_input_peek(input, 0);
        passed_text = passed_text || (skipped > reading->lost_at && !xo_is_space(c));
        xo_input_consume(input, 1);
        found = xo_input_peek(input, 0) == '{' && (c == '\n' || xo_json_names_our_format(input));
    }
    if (passed_text && !input->error)
        warn_of_skip(reading, from);
    return true;
}
