#include "input.h"

#include <errno.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { INPUT_BLOCK = 32 * 1024, INPUT_LARGEST_GROWTH = 16 * 1024 * 1024 };

void xo_input_init(xo_input *input, xo_source source)
{
    /* Until the first read the window is empty, and still has its padding. */
    static char nothing[XO_INPUT_PADDING];
    memset(input, 0, sizeof *input);
    input->counted = input->at = input->end = nothing;
    input->source = source;
    input->line = input->column = 1;
}

void xo_input_destroy(xo_input *input)
{
    free(input->data);
    xo_input_init(input, input->source);
    input->ended = true;
}

static long read_span(void *context, char *into, size_t room)
{
    xo_span *text = (xo_span *)context;
    size_t size = text->length < room ? text->length : room;
    if (size > 0) {
        memcpy(into, text->bytes, size);
        text->bytes += size;
        text->length -= size;
    }
    return (long)size;
}

xo_source xo_span_source(xo_span *text)
{
    xo_source source = {read_span, text};
    return source;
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

/* A stream can have more lines or columns than a 32-bit long holds. */
static long add_up_to_limit(long count, long more)
{
    return count > LONG_MAX - more ? LONG_MAX : count + more;
}

/* Columns count characters, not bytes. */
static void advance_place(const char *from, const char *to, long *line, long *column)
{
    long newlines = count_bytes(from, to, 0xFF, '\n');
    if (newlines > 0) {
        *line = add_up_to_limit(*line, newlines);
        *column = 1;
        const char *start = from;
        for (from = to; from - start > 256 && !memchr(from - 256, '\n', 256);)
            from -= 256;
        while (from[-1] != '\n')
            from--;
    }
    *column = add_up_to_limit(*column, (long)(to - from) - count_bytes(from, to, 0xC0, 0x80));
}

static void count_consumed(xo_input *input)
{
    advance_place(input->counted, input->at, &input->line, &input->column);
    if (input->listener)
        input->listener->add_text(input->listener->context, input->counted,
                                  (size_t)(input->at - input->counted));
    input->counted = input->at;
}

void xo_input_tell_listener(xo_input *input)
{
    count_consumed(input);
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

static void read_block(xo_input *input)
{
    if (make_input_room(input)) {
        long size = input->source.read(input->source.context, input->end, INPUT_BLOCK);
        if (size > 0)
            input->end += size;
        else
            end_input(input, size == 0 ? 0 : errno ? errno : EIO);
    }
    if (input->data)
        memset(input->end, 0, XO_INPUT_PADDING);
}

bool xo_input_fill(xo_input *input, size_t size)
{
    if (!input->started) {
        input->started = true;
        if (xo_input_has(input, 0, XO_BYTE_ORDER_MARK))
            input->counted = input->at += strlen(XO_BYTE_ORDER_MARK);
    }
    while (xo_input_size(input) < size && !input->ended)
        read_block(input);
    return xo_input_size(input) >= size;
}

bool xo_input_has(xo_input *input, size_t offset, const char *text)
{
    for (size_t i = 0; text[i]; i++)
        if (xo_input_peek(input, offset + i) != (unsigned char)text[i])
            return false;
    return true;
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

xo_place xo_input_place(xo_input *input)
{
    xo_place place = {0, 0};
    if (!input->error) {
        count_consumed(input);
        place.line = input->line;
        place.column = input->column;
    }
    return place;
}

bool xo_input_intact(const xo_input *input, xo_report *report)
{
    if (input->error == ENOMEM)
        return xo_out_of_memory(report);
    if (input->error)
        return xo_fault(report, XO_UNREADABLE, "cannot read: %s",
                        input->cause ? input->cause : strerror(input->error));
    return true;
}
