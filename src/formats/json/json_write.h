#ifndef XO_JSON_WRITE_H
#define XO_JSON_WRITE_H

#include "buffer.h"
#include "certificate.h"

/* Appends the certificate as one line, with its newline. The same certificate always gives the same
 * bytes. */
void xo_put_certificate(xo_buffer *out, const xo_certificate *certificate);

/* The same for one that may be past the limits of a document, so that we could not read it back.
 * After a fault the buffer's text is not to be used. */
bool xo_put_readable_certificate(xo_buffer *out, const xo_certificate *certificate,
                                 xo_report *report);

/* A member of an object, with the comma before it, such as ,"moves":[[1,1],[2,1]]. */
void xo_put_cells(xo_buffer *out, const char *key, const xo_cell *cells, size_t count);

#endif
