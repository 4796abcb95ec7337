#include "staged_file.h"

#include <errno.h>
#include <fcntl.h>
#include <string.h>
#include <unistd.h>

#include "new_files.h"

static mode_t new_file_mode(void)
{
    mode_t mask = umask(0);
    umask(mask);
    return 0666 & ~mask;
}

/* In the target's own folder, since only there is the rename atomic. */
static bool open_beside(xo_staged_file *self, const struct stat *old)
{
    if (snprintf(self->temporary, sizeof self->temporary, "%.*s" XO_STAGED_PREFIX "XXXXXX",
                 xo_folder_length(self->target), self->target) >= (int)sizeof self->temporary) {
        errno = ENAMETOOLONG;
        return false;
    }
    int descriptor = xo_new_temporary(self->temporary);
    if (descriptor < 0)
        return false;
    if ((!old || fchown(descriptor, old->st_uid, old->st_gid) == 0) &&
        fchmod(descriptor, old ? old->st_mode & 07777 : new_file_mode()) == 0 &&
        (self->stream = fdopen(descriptor, "w")) != NULL)
        return true;
    int error = errno;
    close(descriptor);
    xo_end_new_files(false);
    errno = error;
    return false;
}

static bool is_only_name(const char *target, const struct stat *file)
{
    struct stat named;
    return file->st_nlink == 1 && lstat(target, &named) == 0 && xo_is_same_file(&named, file);
}

/* A rename is best, since nobody ever sees half of it. But it parts a file from its other names,
 * and we may have no right to give the new file its owner, or to write in its folder. */
bool xo_staged_file_open(xo_staged_file *self, const char *path, const char *target,
                         const struct stat *old)
{
    self->stream = NULL;
    snprintf(self->target, sizeof self->target, "%s", target);
    if (!old)
        return open_beside(self, NULL);
    if (access(path, W_OK) != 0)
        return false;
    if (is_only_name(target, old) && (open_beside(self, old) || errno == ENOMEM))
        return self->stream != NULL;
    snprintf(self->target, sizeof self->target, "%s", path);
    self->temporary[0] = '\0';
    self->stream = tmpfile();
    return self->stream != NULL;
}

static bool copy_range(int from, int to, off_t start, off_t end)
{
    char block[64 * 1024];
    while (start < end) {
        size_t wanted = end - start < (off_t)sizeof block ? (size_t)(end - start) : sizeof block;
        ssize_t size = pread(from, block, wanted, start);
        if (size <= 0 || (size = pwrite(to, block, (size_t)size, start)) <= 0)
            return false;
        start += size;
    }
    return true;
}

/* What goes past the old end is written first, so that a full disk leaves the old text whole. */
static bool copy_contents(int from, int to)
{
    off_t size = lseek(from, 0, SEEK_END), old_size = lseek(to, 0, SEEK_END);
    if (size < 0 || old_size < 0)
        return false;
    if (copy_range(from, to, old_size, size))
        return copy_range(from, to, 0, size < old_size ? size : old_size) &&
               ftruncate(to, size) == 0;
    int error = errno;
    if (ftruncate(to, old_size) == 0)
        errno = error;
    return false;
}

static bool copy_into_target(const xo_staged_file *self)
{
    int target = fflush(self->stream) == 0 ? open(self->target, O_WRONLY) : -1;
    if (target < 0)
        return false;
    xo_hold_interruptions();
    bool copied = copy_contents(fileno(self->stream), target);
    xo_allow_interruptions();
    return close(target) == 0 && copied;
}

bool xo_staged_file_keep(xo_staged_file *self)
{
    bool kept = *self->temporary || copy_into_target(self);
    kept = fclose(self->stream) == 0 && kept &&
           (!*self->temporary || rename(self->temporary, self->target) == 0);
    int error = errno;
    xo_end_new_files(kept);
    errno = error;
    return kept;
}

void xo_staged_file_discard(xo_staged_file *self)
{
    fclose(self->stream);
    xo_end_new_files(false);
}
