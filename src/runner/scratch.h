/* Working folders that last for one run. */
#ifndef XO_SCRATCH_H
#define XO_SCRATCH_H

#include <limits.h>

#include "buffer.h"

/* Makes an empty folder under $TMPDIR or /tmp, and gives its full path, or else "". */
bool xo_scratch_make(char folder[PATH_MAX], xo_report *report);

/* With all that it holds, whatever the modes. Follows no link. */
void xo_scratch_remove(const char *folder);

/* Copies the regular files and the folders under a folder. */
bool xo_copy_files(const char *from, const char *to, xo_report *report);

/* Makes the folders on the way to a path. Using the path tells whether that worked. */
void xo_make_parents(const char *path);

bool xo_write_file(const char *folder, const char *name, const char *bytes, size_t size,
                   xo_report *report);

/* A command is put together as words that each end in a zero byte. Free the list, which is NULL
 * after a fault. */
void xo_put_word(xo_buffer *words, const char *word);
char **xo_list_words(const xo_buffer *words, xo_report *report);

/* A command that the user typed here, made to run in `folder`, and then the words of `rest`, if
 * any. A word with a dot or a slash that names a file here becomes its full path, and the word {}
 * becomes the folder's. Free the result, which is NULL after a fault. */
char **xo_move_command(char *const *typed, char *const *rest, const char *folder,
                       xo_report *report);

#endif
