/* The few lines of a program's standard error that say why it died. */
#ifndef XO_CRASH_TEXT_H
#define XO_CRASH_TEXT_H

#include <stdbool.h>
#include <stddef.h>

enum { XO_LINE_ROOM = 160, XO_CRASH_TEXT_ROOM = 3 * XO_LINE_ROOM + 8 };

/* Starts zeroed. */
typedef struct {
    char line[XO_LINE_ROOM]; /* the one being read, without its indent */
    size_t length;
    bool indented, after_return, after_fault;
    char fault[XO_LINE_ROOM];  /* the last line that names one */
    char detail[XO_LINE_ROOM]; /* its place in the source, or the like */
    char frame[XO_LINE_ROOM];  /* the last of a Python traceback, whose fault is yet to come */
    char last[XO_LINE_ROOM];   /* the last line after those */
} xo_crash_text;

void xo_crash_text_read(xo_crash_text *lines, const char *bytes, size_t size);

/* After the last byte. Writes one line of printable ASCII, which may be empty. */
void xo_crash_text_end(xo_crash_text *lines, char text[XO_CRASH_TEXT_ROOM]);

/* Such as "exit status 1: ValueError", from a status of waitpid and that line. */
void xo_describe_exit(int status, const char *crash_text, char *into, size_t room);

#endif
