/* The few lines of a program's standard error that say why it died. */
#ifndef XO_LAST_WORDS_H
#define XO_LAST_WORDS_H

#include <stdbool.h>
#include <stddef.h>

enum { XO_LINE_ROOM = 160, XO_LAST_WORDS_ROOM = 3 * XO_LINE_ROOM + 8 };

/* Starts zeroed. */
typedef struct {
    char line[XO_LINE_ROOM]; /* the one being read, without its indent */
    size_t length;
    bool indented, after_return, after_fault;
    char fault[XO_LINE_ROOM];  /* the last line that names one */
    char detail[XO_LINE_ROOM]; /* its place in the source, or the like */
    char frame[XO_LINE_ROOM];  /* the last of a Python traceback, whose fault is yet to come */
    char last[XO_LINE_ROOM];   /* the last line after those */
} xo_last_words;

void xo_last_words_read(xo_last_words *words, const char *bytes, size_t size);

/* After the last byte. Writes one line of printable ASCII, which may be empty. */
void xo_last_words_end(xo_last_words *words, char text[XO_LAST_WORDS_ROOM]);

#endif
