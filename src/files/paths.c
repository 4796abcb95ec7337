#include "paths.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <unistd.h>

int xo_folder_length(const char *path)
{
    const char *slash = strrchr(path, '/');
    return slash ? (int)(slash - path) + 1 : 0;
}

static bool ends_in(const char *name, size_t length, const char *ending)
{
    size_t size = strlen(ending);
    return length >= size && strncasecmp(name + length - size, ending, size) == 0;
}

size_t xo_unpacked_length(const char *path)
{
    size_t length = strlen(path);
    return ends_in(path, length, ".gz") ? length - strlen(".gz") : length;
}

bool xo_has_ending(const char *path, const char *ending)
{
    return ends_in(path, xo_unpacked_length(path), ending);
}

bool xo_is_same_file(const struct stat *a, const struct stat *b)
{
    return a->st_dev == b->st_dev && a->st_ino == b->st_ino;
}

/* N for /dev/fd/N, by any name of that folder, or else -1. */
static int descriptor_named(const char *path)
{
    const char *name = path + xo_folder_length(path);
    size_t digits = strspn(name, "0123456789");
    if (digits == 0 || digits > 9 || name[digits] != '\0')
        return -1;
    char folder[PATH_MAX], real[PATH_MAX], ours[PATH_MAX];
    snprintf(folder, sizeof folder, "%.*s.", xo_folder_length(path), path);
    bool named = realpath(folder, real) && realpath("/dev/fd", ours) && strcmp(real, ours) == 0;
    return named ? (int)strtol(name, NULL, 10) : -1;
}

static bool put_path(xo_link_end *end, size_t at, const char *text, size_t length)
{
    if (at + length >= sizeof end->path) {
        errno = ENAMETOOLONG;
        return false;
    }
    memcpy(end->path + at, text, length);
    end->path[at + length] = '\0';
    return true;
}

/* realpath won't do: it fails on a dangling link, and goes on past a descriptor to its file. */
bool xo_follow_links(const char *path, xo_link_end *end)
{
    enum { MOST_LINKS = 40 };
    if (!put_path(end, 0, path, strlen(path)))
        return false;
    for (int links = 0; links <= MOST_LINKS; links++) {
        char text[PATH_MAX];
        end->descriptor = descriptor_named(end->path);
        ssize_t length = end->descriptor >= 0 ? 0 : readlink(end->path, text, sizeof text);
        if (length <= 0)
            return true;
        if (!put_path(end, *text == '/' ? 0 : (size_t)xo_folder_length(end->path), text,
                      (size_t)length))
            return false;
    }
    errno = ELOOP;
    return false;
}
