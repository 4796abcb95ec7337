/* People's files as UTF-8: one that starts with UTF-16's byte-order mark is converted, and any
 * other is passed on as it is. */
#ifndef XO_UNICODE_H
#define XO_UNICODE_H

#include <iconv.h>

#include "source.h"

typedef struct {
    xo_source bytes;
    bool started, ended, is_utf16;
    iconv_t converter;
    char held[4096]; /* read from `bytes`, and not yet passed on */
    size_t held_count;
} xo_unicode;

/* The source lasts until the filter is destroyed. Give its `read` room for at least 4,096 bytes. */
xo_source xo_unicode_init(xo_unicode *filter, xo_source bytes);
void xo_unicode_destroy(xo_unicode *filter);

#endif
