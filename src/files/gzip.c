#include "gzip.h"

#include <errno.h>
#include <string.h>

static const unsigned char magic[] = {0x1F, 0x8B};

static long fail_as_damaged(xo_gzip_filter *filter, const char *how)
{
    snprintf(filter->damage, sizeof filter->damage, "damaged gzip archive: %s", how);
    *filter->cause = filter->damage;
    errno = EBADMSG;
    return -1;
}

static long fail_in_zlib(xo_gzip_filter *filter, int status)
{
    if (status != Z_MEM_ERROR)
        return fail_as_damaged(filter, filter->stream.msg ? filter->stream.msg : zError(status));
    errno = ENOMEM;
    return -1;
}

/* Tape and tar fill their last block with zeros. */
static void skip_padding(xo_gzip_filter *filter)
{
    z_stream *stream = &filter->stream;
    for (; filter->between_members && stream->avail_in > 0 && *stream->next_in == 0;
         stream->avail_in--) {
        stream->next_in++;
        filter->is_padded = true;
    }
}

/* Reads the source only while there is no text to give, since it may be waiting for our answer. */
static long unpack(xo_gzip_filter *filter, char *into, size_t room)
{
    z_stream *stream = &filter->stream;
    stream->next_out = (Bytef *)into;
    stream->avail_out = (uInt)room;
    for (;;) {
        skip_padding(filter);
        if (filter->between_members && stream->avail_in > 0) {
            if (filter->is_padded || *stream->next_in != magic[0])
                return fail_as_damaged(filter, "other data follows its end");
            inflateReset(stream);
        }
        int status = inflate(stream, Z_NO_FLUSH);
        if (status != Z_OK && status != Z_STREAM_END && status != Z_BUF_ERROR)
            return fail_in_zlib(filter, status);
        filter->between_members = status == Z_STREAM_END;
        if (stream->avail_out < room)
            return (long)(room - stream->avail_out);
        if (stream->avail_in > 0)
            continue;
        long size = filter->bytes.read(filter->bytes.context, (char *)filter->packed,
                                       sizeof filter->packed);
        if (size == 0 && !filter->between_members)
            return fail_as_damaged(filter, "it is cut short");
        if (size <= 0)
            return size;
        stream->next_in = filter->packed;
        stream->avail_in = (uInt)size;
    }
}

/* Into the caller's buffer, so that plain text is neither copied nor allocated for. */
static long read_start(xo_gzip_filter *filter, char *into, size_t room)
{
    enum { GZIP_ONLY = 16 };
    filter->started = true;
    room = room < sizeof filter->packed ? room : sizeof filter->packed;
    long size = filter->bytes.read(filter->bytes.context, into, room);
    if (size == 1 && (unsigned char)*into == magic[0]) {
        long more = filter->bytes.read(filter->bytes.context, into + 1, room - 1);
        size = more < 0 ? more : size + more;
    }
    if (size < (long)sizeof magic || memcmp(into, magic, sizeof magic) != 0)
        return size;
    memcpy(filter->packed, into, (size_t)size);
    filter->stream = (z_stream){.next_in = filter->packed, .avail_in = (uInt)size};
    int status = inflateInit2(&filter->stream, GZIP_ONLY + MAX_WBITS);
    filter->is_packed = status == Z_OK;
    return filter->is_packed ? unpack(filter, into, room) : fail_in_zlib(filter, status);
}

static long read_gzip(void *context, char *into, size_t room)
{
    xo_gzip_filter *filter = context;
    if (!filter->started)
        return read_start(filter, into, room);
    return filter->is_packed ? unpack(filter, into, room)
                             : filter->bytes.read(filter->bytes.context, into, room);
}

xo_source xo_gzip_init(xo_gzip_filter *filter, xo_source bytes, const char **cause)
{
    filter->bytes = bytes;
    filter->cause = cause;
    filter->started = filter->is_packed = filter->between_members = filter->is_padded = false;
    return (xo_source){read_gzip, filter};
}

void xo_gzip_destroy(xo_gzip_filter *filter)
{
    if (filter->is_packed)
        inflateEnd(&filter->stream);
    filter->is_packed = false;
}
