/* The one guard against writing over an input, or reading back what is being written. Each output
 * is declared before any input is opened, and each input is then put to the guard. It goes by the
 * file and not by its name, and opens nothing, so it also knows a file that can't be read. */
#ifndef XO_OVERWRITE_GUARD_H
#define XO_OVERWRITE_GUARD_H

#include "report.h"

#define XO_HOLDS_NO_INPUT "what it holds would be lost"
#define XO_READ_BACK "would be written while it is read"

/* `path` is "-" for standard output. `title` is a static text such as "the output". `why_not` says
 * why the output may not take an input's place, such as "a picture holds less". If it is NULL the
 * output may, once that input has been read whole. Only a regular file needs guarding. */
void xo_guard_output(const char *path, const char *title, const char *why_not);

/* Whether an output is a file that had text, which a wrong command could damage. */
bool xo_guards_any_text(void);

/* In these three, `path` is "-" for standard input. */
bool xo_is_an_output(const char *path);
/* False if the file is an output that may not take its place, or is standard error. */
bool xo_guard_input(const char *path, xo_report *fault);
void xo_note_read_whole(const char *path);

/* False if the output's file was met as an input, and was refused or not read whole. */
bool xo_may_replace(const char *path);

/* The guard's own words, for a loss that shows only after reading. Returns false. */
bool xo_blame_overwrite(const char *title, const char *why, xo_report *fault);

#endif
