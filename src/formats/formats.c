#include "formats.h"

#include "records/record.h"
#include "recovery.h"

extern const xo_format xo_sgf_format, xo_psq_format, xo_moves_format, xo_rec_format;

/* Those with no writer come last, so that both namers give the same numbers. */
static const xo_format *const formats[] = {&xo_json_format,  &xo_sgf_format, &xo_psq_format,
                                           &xo_moves_format, &xo_rec_format, &xo_board_format};

const xo_format *xo_format_at(int index)
{
    return (size_t)index < XO_COUNT(formats) ? formats[index] : NULL;
}

const char *xo_format_name(int index)
{
    return xo_format_at(index) ? formats[index]->name : NULL;
}

const char *xo_writable_format_name(int index)
{
    return xo_format_at(index) && formats[index]->write ? formats[index]->name : NULL;
}

const xo_format *xo_recognise_format(xo_input *input)
{
    xo_input_skip_gap(input);
    for (size_t i = 0; i < XO_COUNT(formats); i++)
        if (!xo_format_is_bare(formats[i]) && formats[i]->starts(input))
            return formats[i];
    return NULL;
}

void xo_add_other_formats(xo_report *report)
{
    const char *joint = "; nor is this";
    for (size_t i = 0; i < XO_COUNT(formats); i++) {
        if (formats[i] != &xo_json_format && !xo_format_is_bare(formats[i])) {
            xo_report_add(report, "%s %s, which starts with '%s'", joint, formats[i]->title,
                          formats[i]->opening);
            joint = ", or";
        }
    }
    xo_report_add(report, "; others need --from");
}

/* No reader is taken at its word that the text has ended. One that gives up leaves an error, and
 * not a verdict, so that nothing that a user expects can match it. */
static bool is_all_read(xo_input *input, xo_report *report)
{
    if (xo_records_end(input))
        return xo_input_intact(input, report);
    xo_fault(report, XO_UNREADABLE, "no next game within 128 MiB, so the rest is unread");
    return xo_input_blame(input, 0, report);
}

/* For a format that ends its text at the first fault. */
static void refuse_stop_at_limit(xo_report *report)
{
    xo_report limit = *report;
    xo_fault(report, XO_UNREADABLE, "%s, so the rest is unread", limit.message);
    report->line = limit.line;
    report->column = limit.column;
}

xo_read_outcome xo_read_next(const xo_format *format, xo_reading *reading,
                             xo_certificate *certificate, xo_report *report)
{
    xo_certificate_init(certificate);
    if (reading->finished)
        return XO_READ_END;
    bool gave_up = reading->lost && format->resumes && !xo_skip_to_next_game(format, reading);
    xo_read_outcome outcome = gave_up ? XO_READ_END : format->read(reading, certificate, report);
    if (outcome != XO_READ_CERTIFICATE)
        xo_certificate_destroy(certificate);
    if (outcome == XO_READ_END) {
        reading->finished = true;
        reading->notes = (xo_record_notes){0};
        return is_all_read(reading->input, report) ? XO_READ_END : XO_READ_FAULT;
    }
    if (outcome == XO_READ_FAULT && reading->finished && xo_report_is(report, XO_PAST_LIMIT))
        refuse_stop_at_limit(report);
    reading->finished |= outcome == XO_READ_FAULT && reading->input->error;
    return outcome;
}
