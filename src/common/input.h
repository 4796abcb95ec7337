/* The input layer: a window onto a source of text. It drops a byte-order mark, and knows the line
 * and column of each byte. Readers look ahead by an offset from the start of the window, and
 * consume what they are done with, so a stream of any length fits. */
#ifndef XO_INPUT_H
#define XO_INPUT_H

#include <stdint.h>

#include "report.h"
#include "source.h"

/* The window is followed by this many zero bytes, so that a reader may load whole words. */
enum { XO_INPUT_PADDING = 32 };

/* Is told of each byte that is consumed, once and in order, and of where each entry starts. */
typedef struct {
    void (*add_text)(void *context, const char *bytes, size_t length);
    void (*start_entry)(void *context);
    void *context;
} xo_input_listener;

typedef struct {
    char *at, *end; /* the window */
    char *data;
    size_t capacity;

    xo_source source;
    bool started, ended;
    int error;         /* an errno value: the text ended because it could not be read or held */
    const char *cause; /* a source may put words here, for a failure that errno can't tell */

    const char *counted; /* `line` and `column` are the place of this byte */
    long line, column;

    const xo_input_listener *listener; /* may be NULL */
} xo_input;

void xo_input_init(xo_input *input, xo_source source);
void xo_input_destroy(xo_input *input);

/* Text in memory as a source, which uses up `text` as it is read. */
typedef struct {
    const char *bytes;
    size_t length;
} xo_span;
xo_source xo_span_source(xo_span *text);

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

static inline bool xo_is_digit(int c)
{
    return c >= '0' && c <= '9';
}

bool xo_input_has(xo_input *input, size_t offset, const char *text);

/* Consumes white space, and returns the byte after it. */
static inline int xo_input_skip_space(xo_input *input)
{
    int c;
    while (xo_is_space(c = xo_input_peek(input, 0)))
        xo_input_consume(input, 1);
    return c;
}

/* The same between two documents, where `cat` leaves the byte-order mark of each file. */
int xo_input_skip_gap(xo_input *input);

/* Gives a fault the line and column of `offset`, and returns false. If reading failed, that is the
 * real cause, and replaces the fault. */
bool xo_input_blame(xo_input *input, size_t offset, xo_report *report);

typedef struct {
    long line, column;
} xo_place;

/* Where the window starts, or zeros if reading failed. */
xo_place xo_input_place(xo_input *input);

/* The listener hears of consumed bytes late, and in batches. This brings it up to date. */
void xo_input_tell_listener(xo_input *input);

/* A reader calls this where a certificate or a record starts, or should have. */
static inline void xo_input_start_entry(xo_input *input)
{
    if (input->listener) {
        xo_input_tell_listener(input);
        input->listener->start_entry(input->listener->context);
    }
}

/* False, with the cause, if the text ended because reading failed. */
bool xo_input_intact(const xo_input *input, xo_report *report);

#endif
