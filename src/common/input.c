#include "input.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "utf8.h"

enum { INPUT_BLOCK = 32 * 1024, UTF16_BLOCK = 4096, INPUT_LARGEST_GROWTH = 16 * 1024 * 1024 };

void xo_input_init(xo_input *input, xo_read_function read, void *source)
{
    /* Until the first read the window is empty, and still has its padding. */
    static char nothing[XO_INPUT_PADDING];
    memset(input, 0, sizeof *input);
    input->counted = input->at = input->end = nothing;
    input->read = read;
    input->source = source;
    input->line = input->column = 1;
}

void xo_input_destroy(xo_input *input)
{
    free(input->data);
    xo_input_init(input, xo_read_text, NULL);
    input->ended = true;
}

long xo_read_text(void *text_source, char *into, size_t room)
{
    xo_text_source *source = (xo_text_source *)text_source;
    size_t size = source->length < room ? source->length : room;
    if (size > 0) {
        memcpy(into, source->text, size);
        source->text += size;
        source->length -= size;
    }
    return (long)size;
}

long xo_read_stream(void *stream, char *into, size_t room)
{
    size_t size = fread(into, 1, room, (FILE *)stream);
    return size == 0 && ferror((FILE *)stream) ? -1 : (long)size;
}

/* Counts the bytes that equal `value` under `mask`. Every byte of every file passes through here,
 * so the inner loop has a fixed length and a narrow sum, which compilers vectorise. */
static long count_bytes(const char *from, const char *to, unsigned char mask, unsigned char value)
{
    enum { STRETCH = 128 };
    long total = 0;
    for (; to - from >= STRETCH; from += STRETCH) {
        unsigned char sum = 0;
        for (int i = 0; i < STRETCH; i++)
            sum = (unsigned char)(sum + (((unsigned char)from[i] & mask) == value));
        total += sum;
    }
    for (; from < to; from++)
        total += ((unsigned char)*from & mask) == value;
    return total;
}

/* Columns count characters, not bytes. */
static void advance_place(const char *from, const char *to, long *line, long *column)
{
    long newlines = count_bytes(from, to, 0xFF, '\n');
    if (newlines > 0) {
        *line += newlines;
        *column = 1;
        const char *start = from;
        for (from = to; from - start > 256 && !memchr(from - 256, '\n', 256);)
            from -= 256;
        while (from[-1] != '\n')
            from--;
    }
    *column += (long)(to - from) - count_bytes(from, to, 0xC0, 0x80);
}

static void count_consumed(xo_input *input)
{
    advance_place(input->counted, input->at, &input->line, &input->column);
    input->counted = input->at;
}

static bool end_input(xo_input *input, int error)
{
    input->ended = true;
    input->error = error;
    return false;
}

/* Makes room for a block after the window: by dropping what was consumed, once that is enough to
 * pay for moving the window, and otherwise by growing. */
static bool make_input_room(xo_input *input)
{
    const size_t wanted = INPUT_BLOCK + XO_INPUT_PADDING;
    size_t size = xo_input_size(input);
    size_t start = input->data ? (size_t)(input->at - input->data) : 0;
    if (input->capacity - start - size >= wanted)
        return true;
    count_consumed(input);
    if (start > 0 && start >= size / 4) {
        memmove(input->data, input->at, size);
        start = 0;
    }
    if (input->capacity - start - size < wanted) {
        size_t growth = size < INPUT_LARGEST_GROWTH ? size : (size_t)INPUT_LARGEST_GROWTH;
        size_t capacity = start + size + growth + wanted;
        char *grown = (char *)realloc(input->data, capacity);
        if (grown) {
            input->data = grown;
            input->capacity = capacity;
        } else {
            end_input(input, ENOMEM);
        }
    }
    if (input->data) {
        input->counted = input->at = input->data + start;
        input->end = input->at + size;
    }
    return !input->ended;
}

static size_t read_raw(xo_input *input, void *into, size_t room)
{
    long size = input->read(input->source, (char *)into, room);
    if (size <= 0)
        end_input(input, size == 0 ? 0 : errno ? errno : EIO);
    return size > 0 ? (size_t)size : 0;
}

static uint32_t utf16_unit(const xo_input *input, const unsigned char *bytes)
{
    int high = input->encoding == XO_UTF16_BIG ? 0 : 1;
    return (uint32_t)bytes[high] << 8 | bytes[1 - high];
}

/* A broken character becomes the byte 0xFF, which no reader takes for text. Returns the number of
 * bytes converted. */
static size_t convert_utf16(xo_input *input, const unsigned char *raw, size_t size)
{
    size_t i = 0;
    for (; size - i >= 2; i += 2) {
        uint32_t unit = utf16_unit(input, raw + i);
        if ((unit & 0xFC00) == 0xD800) {
            if (size - i < 4)
                break;
            uint32_t low = utf16_unit(input, raw + i + 2);
            if ((low & 0xFC00) == 0xDC00) {
                unit = 0x10000 + ((unit & 0x3FF) << 10 | (low & 0x3FF));
                i += 2;
            }
        }
        if (unit >= 0xD800 && unit <= 0xDFFF)
            *input->end++ = '\xFF';
        else
            input->end += xo_utf8_encode(unit, input->end);
    }
    return i;
}

static void read_utf16(xo_input *input)
{
    unsigned char raw[UTF16_BLOCK];
    size_t size = input->held_count;
    memcpy(raw, input->held, size);
    size += read_raw(input, raw + size, sizeof raw - size);
    size_t converted = convert_utf16(input, raw, size);
    input->held_count = size - converted;
    memcpy(input->held, raw + converted, input->held_count);
    if (input->ended && input->held_count > 0)
        *input->end++ = '\xFF';
}

/* The first read is short enough that its bytes can be moved aside and converted. */
static void read_first_block(xo_input *input)
{
    unsigned char raw[UTF16_BLOCK];
    size_t size = read_raw(input, raw, sizeof raw);
    while (!input->ended && size < 3 && raw[0] >= 0xEF)
        size += read_raw(input, raw + size, sizeof raw - size);

    input->encoding = XO_UTF8;
    if (size >= 2 && !input->refuse_utf16 && (raw[0] ^ raw[1]) == 1 && raw[0] >= 0xFE) {
        input->encoding = raw[0] == 0xFF ? XO_UTF16_LITTLE : XO_UTF16_BIG;
        size_t converted = 2 + convert_utf16(input, raw + 2, size - 2);
        input->held_count = size - converted;
        memcpy(input->held, raw + converted, input->held_count);
        return;
    }
    size_t mark = size >= 3 && memcmp(raw, XO_BYTE_ORDER_MARK, 3) == 0 ? 3 : 0;
    memcpy(input->end, raw + mark, size - mark);
    input->end += size - mark;
}

bool xo_input_fill(xo_input *input, size_t size)
{
    while (xo_input_size(input) < size && !input->ended) {
        if (make_input_room(input)) {
            if (input->encoding == XO_UNDETECTED)
                read_first_block(input);
            else if (input->encoding == XO_UTF8)
                input->end += read_raw(input, input->end, INPUT_BLOCK);
            else
                read_utf16(input);
        }
        if (input->data)
            memset(input->end, 0, XO_INPUT_PADDING);
    }
    return xo_input_size(input) >= size;
}

bool xo_input_has(xo_input *input, size_t offset, const char *text)
{
    for (size_t i = 0; text[i]; i++)
        if (xo_input_peek(input, offset + i) != (unsigned char)text[i])
            return false;
    return true;
}

int xo_input_skip_space(xo_input *input)
{
    int c;
    while (xo_is_space(c = xo_input_peek(input, 0)))
        xo_input_consume(input, 1);
    return c;
}

int xo_input_skip_gap(xo_input *input)
{
    int c;
    while ((c = xo_input_skip_space(input)) == 0xEF && xo_input_has(input, 0, XO_BYTE_ORDER_MARK))
        xo_input_consume(input, 3);
    return c;
}

bool xo_input_blame(xo_input *input, size_t offset, xo_report *report)
{
    if (!xo_input_intact(input, report))
        return false;
    count_consumed(input);
    report->line = input->line;
    report->column = input->column;
    size_t size = xo_input_size(input);
    advance_place(input->at, input->at + (offset < size ? offset : size), &report->line,
                  &report->column);
    return false;
}

bool xo_input_intact(const xo_input *input, xo_report *report)
{
    if (input->error == ENOMEM)
        return xo_out_of_memory(report);
    if (input->error)
        return xo_fault(report, XO_UNREADABLE, "cannot read: %s", strerror(input->error));
    return true;
}
