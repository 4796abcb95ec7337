/* Text that grows. A failed allocation is remembered and later writes do nothing, so a writer tests
 * `failed` once, at the end. */
#ifndef XO_BUFFER_H
#define XO_BUFFER_H

#include "report.h"

typedef struct {
    char *data; /* NULL until the first write, and then always terminated */
    size_t length, capacity;
    bool failed;
} xo_buffer;

void xo_buffer_init(xo_buffer *buffer);
void xo_buffer_destroy(xo_buffer *buffer);
/* Empties it, and keeps its memory and any failure. */
void xo_buffer_clear(xo_buffer *buffer);
const char *xo_buffer_string(const xo_buffer *buffer);

/* For loops that write many small pieces: room for `size` more bytes, or NULL. Write them, and pass
 * their end to xo_buffer_commit. */
char *xo_buffer_reserve(xo_buffer *buffer, size_t size);
void xo_buffer_commit(xo_buffer *buffer, char *end);

/* Writes a number into such room, and returns its end. */
enum { XO_NUMBER_ROOM = 20 };
char *xo_spell_number(char *at, long number);

void xo_put_bytes(xo_buffer *buffer, const char *bytes, size_t length);
void xo_put(xo_buffer *buffer, const char *text);
void xo_put_char(xo_buffer *buffer, char c);
void xo_put_repeated(xo_buffer *buffer, char c, size_t count);
void xo_put_number(xo_buffer *buffer, long number);
void xo_putf(xo_buffer *buffer, const char *format, ...) XO_PRINTF(2, 3);

#endif
