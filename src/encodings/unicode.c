#include "unicode.h"

#include <errno.h>
#include <stdint.h>
#include <string.h>

#include "charset.h"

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

static bool starts_with(const xo_unicode *filter, const char *mark)
{
    return filter->held_count >= strlen(mark) && memcmp(filter->held, mark, strlen(mark)) == 0;
}

static bool read_mark(xo_unicode *filter)
{
    filter->started = true;
    if (!hold(filter, 2) || (starts_with(filter, "\xEF\xBB") && !hold(filter, 3)))
        return false;
    filter->has_utf8_mark = starts_with(filter, XO_BYTE_ORDER_MARK);
    const char *encoding = filter->wide_encoding;
    if (!encoding && (starts_with(filter, "\xFF\xFE") || starts_with(filter, "\xFE\xFF")))
        encoding = "UTF-16";
    if (!encoding)
        return true;
    filter->converter = iconv_open("UTF-8", encoding);
    filter->converts = (intptr_t)filter->converter != -1;
    return filter->converts;
}

/* A broken character becomes the byte 0xFF, which no reader takes for text, so that the fault is
 * reported at its line and column. */
static long read_converted(xo_unicode *filter, char *into, size_t room)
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
            left -= errno == EILSEQ && left > 2 ? 2 : left;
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
    if (filter->converts)
        return read_converted(filter, into, room);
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
    filter->wide_encoding = NULL;
    filter->started = filter->ended = filter->converts = filter->has_utf8_mark = false;
    filter->held_count = 0;
    return (xo_source){read_unicode, filter};
}

void xo_unicode_destroy(xo_unicode *filter)
{
    if (filter->converts)
        iconv_close(filter->converter);
    filter->converts = false;
}

bool xo_unicode_start(xo_input *input, const char *encoding)
{
    if (input->source.read != read_unicode)
        return false;
    xo_unicode *filter = input->source.context;
    xo_charset narrow = {0};
    if (encoding && xo_charset_open(&narrow, encoding) && !narrow.is_open)
        filter->wide_encoding = encoding;
    xo_charset_close(&narrow);
    xo_input_fill(input, 1);
    return filter->converts || filter->has_utf8_mark;
}
