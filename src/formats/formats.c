#include "formats.h"

extern const xo_format xo_sgf_format, xo_psq_format, xo_moves_format, xo_rec_format;

/* Those with no writer come last, so that both namers give the same numbers. */
static const xo_format *const formats[] = {&xo_json_format, &xo_sgf_format, &xo_psq_format,
                                           &xo_moves_format, &xo_rec_format};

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

xo_read_outcome xo_read_next(const xo_format *format, xo_reading *reading,
                             xo_certificate *certificate, xo_report *report)
{
    xo_certificate_init(certificate);
    if (reading->finished)
        return XO_READ_END;
    xo_read_outcome outcome = format->read(reading, certificate, report);
    if (outcome == XO_READ_END && !xo_input_intact(reading->input, report))
        outcome = XO_READ_FAULT;
    if (outcome != XO_READ_CERTIFICATE)
        xo_certificate_destroy(certificate);
    reading->finished |=
        outcome == XO_READ_END || (outcome == XO_READ_FAULT && reading->input->error);
    return outcome;
}
