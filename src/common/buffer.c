#include "buffer.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

void xo_buffer_init(xo_buffer *buffer)
{
    memset(buffer, 0, sizeof *buffer);
}

void xo_buffer_destroy(xo_buffer *buffer)
{
    free(buffer->data);
    xo_buffer_init(buffer);
}

void xo_buffer_clear(xo_buffer *buffer)
{
    if (buffer->data)
        xo_buffer_commit(buffer, buffer->data);
}

const char *xo_buffer_string(const xo_buffer *buffer)
{
    return buffer->data ? buffer->data : "";
}

char *xo_buffer_reserve(xo_buffer *buffer, size_t size)
{
    if (buffer->failed)
        return NULL;
    if (buffer->capacity - buffer->length <= size) {
        size_t capacity = buffer->length + size + buffer->capacity / 2 + 256;
        bool wraps = capacity <= size;
        char *grown = wraps ? NULL : (char *)realloc(buffer->data, capacity);
        if (!grown) {
            buffer->failed = true;
            return NULL;
        }
        buffer->data = grown;
        buffer->capacity = capacity;
    }
    return buffer->data + buffer->length;
}

void xo_buffer_commit(xo_buffer *buffer, char *end)
{
    *end = '\0';
    buffer->length = (size_t)(end - buffer->data);
}

void xo_put_bytes(xo_buffer *buffer, const char *bytes, size_t length)
{
    char *room = xo_buffer_reserve(buffer, length);
    if (room)
        xo_buffer_commit(buffer, (char *)memcpy(room, bytes, length) + length);
}

void xo_put(xo_buffer *buffer, const char *text)
{
    xo_put_bytes(buffer, text, strlen(text));
}

void xo_put_char(xo_buffer *buffer, char c)
{
    xo_put_bytes(buffer, &c, 1);
}

void xo_put_repeated(xo_buffer *buffer, char c, size_t count)
{
    char *room = xo_buffer_reserve(buffer, count);
    if (room)
        xo_buffer_commit(buffer, (char *)memset(room, c, count) + count);
}

/* Without printf, which would be most of the cost of writing a game. */
char *xo_spell_number(char *at, long number)
{
    unsigned long rest = number < 0 ? 0UL - (unsigned long)number : (unsigned long)number;
    if (number < 0)
        *at++ = '-';
    char *end = at + 1;
    for (unsigned long higher = rest / 10; higher > 0; higher /= 10)
        end++;
    for (char *digit = end; digit > at; rest /= 10)
        *--digit = (char)('0' + rest % 10);
    return end;
}

void xo_put_number(xo_buffer *buffer, long number)
{
    char *at = xo_buffer_reserve(buffer, XO_NUMBER_ROOM);
    if (at)
        xo_buffer_commit(buffer, xo_spell_number(at, number));
}

void xo_putf(xo_buffer *buffer, const char *format, ...)
{
    /* A guess at the length saves formatting twice for all but long texts. */
    size_t size = 128;
    for (char *room; (room = xo_buffer_reserve(buffer, size)) != NULL;) {
        va_list values;
        va_start(values, format);
        int length = vsnprintf(room, size + 1, format, values);
        va_end(values);
        if (length < 0) {
            buffer->failed = true;
        } else if ((size_t)length <= size) {
            xo_buffer_commit(buffer, room + length);
            return;
        }
        size = (size_t)length;
    }
}
