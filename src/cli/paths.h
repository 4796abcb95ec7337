/* What a path leads to. */
#ifndef CLI_PATHS_H
#define CLI_PATHS_H

#include <limits.h>
#include <stdbool.h>
#include <sys/stat.h>

typedef struct {
    char path[PATH_MAX]; /* no link, and perhaps nothing yet */
    int descriptor;      /* or -1: the links ended at one of ours, as /dev/stderr does */
} link_end;

/* False with errno set. */
bool follow_links(const char *path, link_end *end);

/* The length of the path up to and with its last slash. */
int folder_length(const char *path);

bool is_same_file(const struct stat *a, const struct stat *b);

#endif
