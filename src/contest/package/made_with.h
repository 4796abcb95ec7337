/* A package's record of the command that made it. It is a file of its own, which no judge shows,
 * since the seed is a secret. */
#ifndef XO_MADE_WITH_H
#define XO_MADE_WITH_H

#include "buffer.h"
#include "input.h"

#define XO_MADE_WITH "made-with.txt"

/* `arguments` are those of `xocert package`, without the folder. They end in NULL. */
void xo_put_made_with(xo_buffer *out, char *const *arguments, size_t tests);

typedef struct {
    /* The options' values as typed, or NULL. They point into `words`. */
    const char *target, *problem, *max_n, *seed, *time_limit, *memory_limit, *points;
    int tests;       /* or 0, since release 1.0.0 did not count them */
    xo_buffer words; /* each ends in a zero byte */
} xo_made_with;

/* `record` starts zeroed. Destroy its `words`, whatever the outcome. */
bool xo_read_made_with(xo_made_with *record, xo_input *input, xo_report *report);

#endif
