/* Where results go: an open stream, a device, or a file that is written whole or not at all. */
#ifndef CLI_OUTPUT_H
#define CLI_OUTPUT_H

#include <stdio.h>

#include "buffer.h"
#include "draft.h"

typedef struct {
    FILE *stream;
    const char *path;
    bool drafted; /* if not, what is written can't be taken back */
    draft draft;
} output;

/* Each prints its own errors, and returns an exit status. `path` is NULL or "-" for standard
 * output. */
int output_open(output *out, const char *path);
/* Writes the text and empties it. */
int output_write(output *out, xo_buffer *text);
/* Keeps the file only if `status` is STATUS_HELD. */
int output_close(output *out, int status);

/* All three at once. */
int output_save(const char *path, xo_buffer *text);

/* Prints and destroys the text. Returns `status`, or STATUS_ERROR if that fails. */
int print_report(xo_buffer *text, int status);

/* Whether a person is looking, and has not set NO_COLOR. */
bool wants_colour(FILE *stream);

#endif
