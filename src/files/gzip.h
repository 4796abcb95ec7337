/* A source that starts like gzip is unpacked, and any other is passed on as it is. Several members
 * are one text. zlib's gzread won't do: it waits for a full buffer, which stalls a dialogue over a
 * pipe, and it ignores whatever follows the last member. */
#ifndef XO_GZIP_H
#define XO_GZIP_H

#include <zlib.h>

#include "source.h"

/* Must stay where it is while in use. */
typedef struct {
    xo_source bytes;
    const char **cause;
    bool started, is_packed, between_members, is_padded;
    z_stream stream;
    char damage[96];
    unsigned char packed[16 * 1024];
} xo_gzip_filter;

/* When a read fails because the archive is damaged, `*cause` says how. Give the source's `read`
 * room for at least two bytes. */
xo_source xo_gzip_init(xo_gzip_filter *filter, xo_source bytes, const char **cause);
void xo_gzip_destroy(xo_gzip_filter *filter);

#endif
