/* Where results go: an open stream, a device, or a file that is written whole or not at all. */
#ifndef XO_OUTPUT_H
#define XO_OUTPUT_H

#include <stdio.h>

#include "buffer.h"
#include "overwrite_guard.h"
#include "staged_file.h"

typedef struct {
    FILE *stream;
    const char *path;
    bool is_staged; /* if not, what is written can't be taken back */
    bool replaces;  /* a file that was there */
    xo_staged_file staged;
    struct gzFile_s *packed; /* what is written goes through this, unless it is NULL */
} xo_output;

/* Each fault says why the output can't be written, and leaves its name to the caller. */

/* Guards standard output, to which any command may write. Call it before anything is opened. */
void xo_guard_standard_output(void);

/* `path` is NULL or "-" for standard output, and one that ends in .gz is a gzip file. `why_not` is
 * as for xo_guard_output. */
bool xo_output_open(xo_output *out, const char *path, const char *why_not, xo_report *fault);
/* Writes the text and empties it. */
bool xo_output_write(xo_output *out, xo_buffer *text, xo_report *fault);

/* Each ends the output, even one that did not open. After the second, a file is as it was. */
bool xo_output_keep(xo_output *out, xo_report *fault);
void xo_output_discard(xo_output *out);

/* Whether a person is looking, and has not set NO_COLOR. */
bool xo_wants_colour(FILE *stream);

#endif
