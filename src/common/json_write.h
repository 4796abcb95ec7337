#ifndef XO_JSON_WRITE_H
#define XO_JSON_WRITE_H

#include "buffer.h"
#include "certificate.h"

/* Appends the certificate as one line, with its newline. The same certificate always gives the same
 * bytes. */
void xo_put_certificate(xo_buffer *out, const xo_certificate *certificate);

#endif
