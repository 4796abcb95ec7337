/* Whether `convert` may write over its own input. */
#ifndef CLI_REPLACEMENT_H
#define CLI_REPLACEMENT_H

#include "formats.h"

typedef struct {
    const char *path;
    const xo_format *from, *to;
    xo_buffer rewritten; /* a record's games, written back in its own format */
} replacement;

/* For each certificate that is written. */
bool replacement_add(replacement *self, const xo_certificate *certificate, xo_report *fault);

/* After the last. Prints its own error, and returns an exit status. */
int replacement_require_no_loss(replacement *self, size_t left_out);

#endif
