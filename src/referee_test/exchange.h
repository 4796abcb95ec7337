/* The line that a referee is sent for a game, and the line that it answers with. */
#ifndef XO_EXCHANGE_H
#define XO_EXCHANGE_H

#include "buffer.h"
#include "input.h"
#include "ruling.h"

const char *xo_word_name(xo_word word);

/* With its line's end. */
void xo_put_request(xo_buffer *out, xo_variant variant, const xo_cell *moves, int count);

/* The next word of a line, or one of length 0 at its end. Moves `*at` past it. */
xo_span xo_split_off_word(const char **at, const char *end);

typedef enum {
    XO_ALL_RIGHT,
    XO_WRONG_WORD,
    /* After these we can't tell which line answers which game. */
    XO_STRAY_TEXT,
    XO_TOO_FEW_WORDS,
    XO_TOO_MANY_WORDS
} xo_words_code;

typedef struct {
    xo_words_code code;
    int words;
    int move;     /* the first with a wrong word */
    xo_word word; /* that word */
    xo_span stray;
} xo_checked_words;

/* `text` is all that came, and has a line's end. */
xo_checked_words xo_check_words(const xo_ruling *ruling, const xo_buffer *text);

#endif
