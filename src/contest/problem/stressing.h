/* What `stress` needs of a problem, besides its inputs from the smallest up. */
#ifndef XO_STRESSING_H
#define XO_STRESSING_H

#include "buffer.h"
#include "random.h"

/* Both mark the buffer as failed if memory runs out. */
typedef struct {
    /* A large input, often at a boundary. `max_n` is the problem's. */
    void (*write_large)(int max_n, xo_random *random, xo_buffer *input);
    /* One of the valid inputs that are like `input` and smaller, the boldest first. False past the
     * last. No chain of them is endless. */
    bool (*write_smaller)(const char *input, size_t index, xo_buffer *smaller);
    bool lists_all; /* the problem's list from the smallest up has every input */
} xo_stressing;

#endif
