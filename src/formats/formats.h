/* The table of formats. */
#ifndef XO_FORMATS_H
#define XO_FORMATS_H

#include "format.h"

extern const xo_format xo_json_format, xo_board_format;

/* From 0. Both give NULL past the last. */
const xo_format *xo_format_at(int index);
const char *xo_format_name(int index);

/* The same names and numbers, as far as the formats have a writer. */
const char *xo_writable_format_name(int index);

/* The format that the text starts like, after any white space, or NULL. */
const xo_format *xo_recognise_format(xo_input *input);

/* For a text that is not JSON: adds how the other formats start. */
void xo_add_other_formats(xo_report *report);

/* `certificate` is always initialised, and is filled only for XO_READ_CERTIFICATE. */
xo_read_outcome xo_read_next(const xo_format *format, xo_reading *reading,
                             xo_certificate *certificate, xo_report *report);

#endif
