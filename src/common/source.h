/* Any source of bytes. */
#ifndef XO_SOURCE_H
#define XO_SOURCE_H

#include <stdbool.h>
#include <stdio.h>

#define XO_BYTE_ORDER_MARK "\xEF\xBB\xBF"

enum { XO_END = -1 };

typedef struct {
    /* Returns the number of bytes read, 0 at the end, or -1 with errno set. */
    long (*read)(void *context, char *into, size_t room);
    void *context;
} xo_source;

static inline long xo_read_stream(void *stream, char *into, size_t room)
{
    size_t size = fread(into, 1, room, (FILE *)stream);
    return size == 0 && ferror((FILE *)stream) ? -1 : (long)size;
}

static inline bool xo_is_space(int c)
{
    return c == ' ' || c == '\n' || c == '\r' || c == '\t';
}

#endif
