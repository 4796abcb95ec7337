/* The page gives the module files to read and its three standard streams. It has no folders, and
 * nowhere to write a file. */
#include <errno.h>
#include <stdlib.h>

#include "closed_streams.h"
#include "folder_walk.h"
#include "staged_file.h"

/* NOLINTBEGIN(misc-unused-parameters,readability-non-const-parameter) */
#pragma clang diagnostic ignored "-Wunused-parameter"

static void *refuse(void)
{
    errno = ENOSYS;
    return NULL;
}

char *realpath(const char *path, char *resolved)
{
    return refuse();
}

FILE *tmpfile(void)
{
    return refuse();
}

int dup(int descriptor)
{
    refuse();
    return -1;
}

bool xo_plug_closed_streams(void)
{
    return true;
}

bool xo_names_closed_stream(const char *path)
{
    return false;
}

bool xo_is_folder(const char *path)
{
    return false;
}

bool xo_staged_file_open(xo_staged_file *self, const char *path, const char *target,
                         const struct stat *old)
{
    return refuse() != NULL;
}

/* These come only after a folder was found, or a file was opened. */

size_t xo_folder_walk(char *path, const xo_folder_visitor *visitor)
{
    abort();
}

bool xo_staged_file_keep(xo_staged_file *self)
{
    abort();
}

void xo_staged_file_discard(xo_staged_file *self)
{
    abort();
}

/* NOLINTEND(misc-unused-parameters,readability-non-const-parameter) */
