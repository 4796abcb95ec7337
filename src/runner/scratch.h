/* Working folders that last for one run. */
#ifndef XO_SCRATCH_H
#define XO_SCRATCH_H

#include <limits.h>

#include "report.h"

/* Makes an empty folder under $TMPDIR or /tmp, and gives its full path. */
bool xo_scratch_make(char folder[PATH_MAX], xo_report *report);

/* With all that it holds, whatever the modes. Follows no link. */
void xo_scratch_remove(const char *folder);

/* Copies the regular files that lie directly in a folder. */
bool xo_copy_files(const char *from, const char *to, xo_report *report);

bool xo_write_file(const char *folder, const char *name, const char *bytes, size_t size,
                   xo_report *report);

/* A command that the user typed here, made to run in `folder`, and then the words of `rest`, if
 * any. A word with a dot or a slash that names a file here becomes its full path, and the word {}
 * becomes the folder's. Free the result, which is NULL after a fault. */
char **xo_move_command(char *const *typed, char *const *rest, const char *folder,
                       xo_report *report);

#endif
