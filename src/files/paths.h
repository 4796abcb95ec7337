/* What a path leads to. */
#ifndef XO_PATHS_H
#define XO_PATHS_H

#include <limits.h>
#include <stdbool.h>
#include <stddef.h>
#include <sys/stat.h>

typedef struct {
    char path[PATH_MAX]; /* no link, and perhaps nothing yet */
    int descriptor;      /* or -1: the links ended at one of ours, as /dev/stderr does */
} xo_link_end;

/* False with errno set. */
bool xo_follow_links(const char *path, xo_link_end *end);

/* The length of the path up to and with its last slash. */
int xo_folder_length(const char *path);

/* The length of the path without any ".gz". */
size_t xo_unpacked_length(const char *path);

/* In any case, and before any ".gz". */
bool xo_has_ending(const char *path, const char *ending);

bool xo_is_same_file(const struct stat *a, const struct stat *b);

#endif
