/* People's files as UTF-8: one that starts with UTF-16's byte-order mark is converted, and so is
 * one in a wide encoding that the user names. Any other is passed on as it is. */
#ifndef XO_UNICODE_H
#define XO_UNICODE_H

#include <iconv.h>

#include "input.h"

typedef struct {
    xo_source bytes;
    const char *wide_encoding; /* NULL unless the user has named one */
    bool started, ended, converts, has_utf8_mark;
    iconv_t converter;
    char held[4096]; /* read from `bytes`, and not yet passed on */
    size_t held_count;
} xo_unicode;

/* The source lasts until the filter is destroyed. Give its `read` room for at least 4,096 bytes. */
xo_source xo_unicode_init(xo_unicode *filter, xo_source bytes);
void xo_unicode_destroy(xo_unicode *filter);

/* Call it before the first read. If the input's source is a filter, and `encoding` is one such as
 * UTF-16LE in which not even ASCII can be read as it is, the filter will convert from that. Returns
 * whether the input is UTF-8 whatever it may say of itself: it is converted, or has the mark. */
bool xo_unicode_start(xo_input *input, const char *encoding);

#endif
