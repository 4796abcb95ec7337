#include "package_folder.h"

#include <dirent.h>
#include <errno.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

#include "new_files.h"

bool xo_check_package_folder(const char *folder, xo_buffer *fault)
{
    DIR *listing = opendir(folder);
    if (!listing && errno == ENOENT)
        return true;
    if (!listing) {
        xo_putf(fault, "cannot use %s: %s", folder, strerror(errno));
        return false;
    }
    bool empty = true;
    for (const struct dirent *entry; empty && (entry = readdir(listing)) != NULL;)
        empty = strcmp(entry->d_name, ".") == 0 || strcmp(entry->d_name, "..") == 0;
    closedir(listing);
    if (!empty)
        xo_putf(fault, "%s is not empty; name a new or empty folder", folder);
    return empty;
}

/* False with errno set. A folder that can't be made shows when the file can't. */
static bool write_new_file(char *path, const xo_buffer *text)
{
    for (char *slash = path; (slash = strchr(slash + 1, '/')) != NULL; *slash = '/') {
        *slash = '\0';
        if (xo_new_folder(path) != 0 && errno == ENOMEM)
            return false;
    }
    int descriptor = xo_new_file(path);
    FILE *file = descriptor < 0 ? NULL : fdopen(descriptor, "wb");
    if (!file) {
        if (descriptor >= 0)
            close(descriptor);
        return false;
    }
    bool written = fwrite(xo_buffer_string(text), 1, text->length, file) == text->length;
    return fclose(file) == 0 && written;
}

bool xo_write_package(const xo_package *package, const char *folder, xo_buffer *fault)
{
    xo_buffer path = {0};
    bool written = true;
    for (const xo_package_file *file = package->files; file && written; file = file->next) {
        xo_buffer_clear(&path);
        xo_putf(&path, "%s/%s", folder, file->path);
        written = !path.failed && write_new_file(path.data, &file->text);
    }
    if (!written && (path.failed || errno == ENOMEM))
        xo_put(fault, "out of memory");
    else if (!written)
        xo_putf(fault, "cannot write %s: %s", path.data, strerror(errno));
    xo_end_new_files(written);
    xo_buffer_destroy(&path);
    return written;
}
