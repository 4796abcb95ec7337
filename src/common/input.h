/* The input layer: a window of UTF-8 onto any source of bytes. It drops a byte-order mark, converts
 * UTF-16, and knows the line and column of each byte. Readers look ahead by an offset from the
 * start of the window, and consume what they are done with, so a stream of any length fits. */
#ifndef XO_INPUT_H
#define XO_INPUT_H

#include <stdint.h>

#include "report.h"

#define XO_BYTE_ORDER_MARK "\xEF\xBB\xBF"

/* Returns the number of bytes read, 0 at the end, or -1 with errno set. */
typedef long (*xo_read_function)(void *source, char *into, size_t room);

typedef enum { XO_UNDETECTED, XO_UTF8, XO_UTF16_LITTLE, XO_UTF16_BIG } xo_encoding;

enum {
    XO_END = -1,
    /* The window is followed by this many zero bytes, so that a reader may load whole words. */
    XO_INPUT_PADDING = 32
};

typedef struct {
    char *at, *end; /* the window */
    char *data;
    size_t capacity;

    xo_read_function read;
    void *source;
    bool ended;
    int error; /* an errno value: the text ended because it could not be read or held */

    xo_encoding encoding;
    bool refuse_utf16;     /* set after init, to pass UTF-16 on as the bytes that it is */
    unsigned char held[4]; /* the start of a UTF-16 character whose end has not arrived */
    size_t held_count;

    const char *counted; /* `line` and `column` are the place of this byte */
    long line, column;
} xo_input;

void xo_input_init(xo_input *input, xo_read_function read, void *source);
void xo_input_destroy(xo_input *input);

/* Sources: text in memory, and a FILE *. */
typedef struct {
    const char *text;
    size_t length;
} xo_text_source;
long xo_read_text(void *text_source, char *into, size_t room);
long xo_read_stream(void *stream, char *into, size_t room);

/* Makes the window at least `size` bytes, or returns false if the text ends first. This may move
 * the window, so keep offsets and not pointers. */
bool xo_input_fill(xo_input *input, size_t size);

static inline size_t xo_input_size(const xo_input *input)
{
    return (size_t)(input->end - input->at);
}

/* The byte at `offset`, or XO_END. */
static inline int xo_input_peek(xo_input *input, size_t offset)
{
    if (offset < xo_input_size(input) || xo_input_fill(input, offset + 1))
        return (unsigned char)input->at[offset];
    return XO_END;
}

static inline void xo_input_consume(xo_input *input, size_t size)
{
    input->at += size;
}

static inline bool xo_is_space(int c)
{
    return c == ' ' || c == '\n' || c == '\r' || c == '\t';
}

static inline bool xo_is_digit(int c)
{
    return c >= '0' && c <= '9';
}

bool xo_input_has(xo_input *input, size_t offset, const char *text);

/* Consumes white space, and returns the byte after it. */
int xo_input_skip_space(xo_input *input);

/* The same between two documents, where `cat` leaves the byte-order mark of each file. */
int xo_input_skip_gap(xo_input *input);

/* Gives a fault the line and column of `offset`, and returns false. If reading failed, that is the
 * real cause, and replaces the fault. */
bool xo_input_blame(xo_input *input, size_t offset, xo_report *report);

/* False, with the cause, if the text ended because reading failed. */
bool xo_input_intact(const xo_input *input, xo_report *report);

#endif
