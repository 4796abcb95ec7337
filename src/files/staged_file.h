/* The next contents of a regular file, kept aside until they are whole. The file keeps its owner,
 * mode and hard links. */
#ifndef XO_STAGED_FILE_H
#define XO_STAGED_FILE_H

#include <stdio.h>

#include "paths.h"

#define XO_STAGED_PREFIX ".xocert-"

typedef struct {
    FILE *stream;
    char target[PATH_MAX];
    char temporary[PATH_MAX]; /* to be renamed, or "" if the text is to be copied into the target */
} xo_staged_file;

/* `path` leads to `target`, which is no link. `old` is NULL for a new file. False with errno set.
 */
bool xo_staged_file_open(xo_staged_file *self, const char *path, const char *target,
                         const struct stat *old);

/* Each ends the staging. False with errno set. */
bool xo_staged_file_keep(xo_staged_file *self);
void xo_staged_file_discard(xo_staged_file *self);

#endif
