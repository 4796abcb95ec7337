/* Writes Pseudolosovia's input and output. */
#ifndef XO_ARCHIVE_TEXT_H
#define XO_ARCHIVE_TEXT_H

#include "buffer.h"
#include "pseudolosovia.h"

/* One test of the input. */
void xo_put_archive(xo_buffer *out, const xo_archive *archive);

/* Each lookup's verdict or '?', and a space. */
void xo_put_verdicts(xo_buffer *out, const xo_lookup *lookups, size_t count);

/* Ends a test's line of verdicts. */
void xo_end_verdicts(xo_buffer *out);

#endif
