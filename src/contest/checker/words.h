/* A text as a judge reads it: words between white space, after an optional byte-order mark. */
#ifndef XO_WORDS_H
#define XO_WORDS_H

#include <stdint.h>

#include "message.h"
#include "source.h"

typedef struct {
    char word[1024]; /* the next one to take; a longer one is cut, and fits no answer */
    size_t length;   /* 0 at the end of the text */
    long line;       /* of that word */
    int next;        /* the byte after it */
    int error;       /* an errno value, if the text ended because it could not be read */
    xo_source source;
    char block[4096];
    size_t at, size, total, limit;
} xo_words;

/* The text seems to end once `total` passes `limit`, and is empty if the source has no `read`. */
void xo_words_init(xo_words *text, xo_source source, size_t limit);
void xo_next_word(xo_words *text);

/* Each moves on only if the next word is the one wanted. An integer has no '+' or leading zero. */
bool xo_take_word(xo_words *text, const char *word);
bool xo_take_integer(xo_words *text, int32_t *value);

/* Reports PE as "expected WHAT, found ...", and returns false. */
bool xo_expected(const xo_words *text, const char *what, xo_report *ruling);
bool xo_expect_end(const xo_words *text, xo_report *ruling);

#endif
