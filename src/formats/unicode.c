#include "unicode.h"

#include <errno.h>
#include <stdint.h>
#include <string.h>

/* Adds to the held bytes until there are `wanted`, or the source ends. */
static bool hold(xo_unicode *filter, size_t wanted)
{
    while (filter->held_count < wanted && !filter->ended) {
        long size = filter->bytes.read(filter->bytes.context, filter->held + filter->held_count,
                                       sizeof filter->held - filter->held_count);
        if (size < 0)
            return false;
        filter->held_count += (size_t)size;
        filter->ended = size == 0;
    }
    return true;
}

static bool read_mark(xo_unicode *filter)
{
    filter->started = true;
    if (!hold(filter, 2))
        return false;
    if (filter->held_count < 2 ||
        (memcmp(filter->held, "\xFF\xFE", 2) != 0 && memcmp(filter->held, "\xFE\xFF", 2) != 0))
        return true;
    filter->converter = iconv_open("UTF-8", "UTF-16");
    filter->is_utf16 = (intptr_t)filter->converter != -1;
    return filter->is_utf16;
}

/* A broken character becomes the byte 0xFF, which no reader takes for text, so that the fault is
 * reported at its line and column. */
static long read_utf16(xo_unicode *filter, char *into, size_t room)
{
    char *out = into;
    for (size_t wanted = 1; out == into; wanted = filter->held_count + 1) {
        if (!hold(filter, wanted))
            return -1;
        if (filter->held_count == 0)
            break;
        char *in = filter->held;
        size_t left = filter->held_count;
        if (iconv(filter->converter, &in, &left, &out, &room) == (size_t)-1 && out == into &&
            (errno == EILSEQ || filter->ended)) {
            *out++ = '\xFF';
            left -= errno == EILSEQ ? 2 : left;
        }
        memmove(filter->held, filter->held + filter->held_count - left, left);
        filter->held_count = left;
    }
    return out - into;
}

static long read_unicode(void *context, char *into, size_t room)
{
    xo_unicode *filter = context;
    if (!filter->started && !read_mark(filter))
        return -1;
    if (filter->is_utf16)
        return read_utf16(filter, into, room);
    size_t size = filter->held_count;
    if (size == 0 && !filter->ended)
        return filter->bytes.read(filter->bytes.context, into, room);
    memcpy(into, filter->held, size);
    filter->held_count = 0;
    return (long)size;
}

xo_source xo_unicode_init(xo_unicode *filter, xo_source bytes)
{
    filter->bytes = bytes;
    filter->started = filter->ended = filter->is_utf16 = false;
    filter->held_count = 0;
    return (xo_source){read_unicode, filter};
}

void xo_unicode_destroy(xo_unicode *filter)
{
    if (filter->is_utf16)
        iconv_close(filter->converter);
    filter->is_utf16 = false;
}
