/* The next contents of a regular file, kept aside until they are whole. The file keeps its owner,
 * mode and hard links. */
#ifndef CLI_DRAFT_H
#define CLI_DRAFT_H

#include <stdio.h>

#include "paths.h"

#define DRAFT_PREFIX ".xocert-"

typedef struct {
    FILE *stream;
    char target[PATH_MAX];
    char temporary[PATH_MAX]; /* to be renamed, or "" if the text is to be copied into the target */
} draft;

/* `path` leads to `target`, which is no link. `old` is NULL for a new file. False with errno set.
 */
bool draft_open(draft *self, const char *path, const char *target, const struct stat *old);

/* Each ends the draft. False with errno set. */
bool draft_keep(draft *self);
void draft_discard(draft *self);

#endif
