/* Names and titles, from a record's encoding to UTF-8. */
#ifndef XO_CHARSET_H
#define XO_CHARSET_H

#include "buffer.h"

typedef struct {
    char name[24];    /* for iconv, or "" if the record declares none that we take */
    bool single_byte; /* known to have no character whose second byte is a backslash */
} xo_charset;

xo_charset xo_charset_named(const char *name, size_t length);

/* Valid UTF-8 stays as it is, since records often declare what they don't hold. Bytes that fit
 * neither that nor the charset are read as Latin-1, which loses none of them. */
void xo_put_decoded(xo_buffer *out, const xo_charset *charset, const char *bytes, size_t length);

#endif
