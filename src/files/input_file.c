#include "input_file.h"

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

#include "closed_streams.h"
#include "other_archives.h"
#include "overwrite_guard.h"

static long read_descriptor(void *context, char *into, size_t room)
{
    const xo_input_file *file = context;
    /* Whoever writes to a pipe may be waiting for the last answer. */
    if (file->may_wait)
        fflush(stdout);
    ssize_t size = 0;
    do
        size = read(file->descriptor, into, room);
    while (size < 0 && errno == EINTR);
    return size;
}

/* After gzip, so that it knows a .tar.gz too. */
static long read_unpacked(void *context, char *into, size_t room)
{
    xo_input_file *file = context;
    bool is_start = !file->gzip.started;
    long size = file->unpacked.read(file->unpacked.context, into, room);
    const char *archive = is_start && size > 0 ? xo_other_archive(into, (size_t)size) : NULL;
    if (!archive)
        return size;
    file->input.cause = archive;
    errno = EBADMSG;
    return -1;
}

bool xo_input_file_open(xo_input_file *file, const char *path, xo_report *report)
{
    bool is_standard = strcmp(path, "-") == 0;
    if (!is_standard && xo_names_closed_stream(path))
        return xo_fault(report, XO_UNREADABLE, "cannot open: %s", strerror(EBADF));
    if (!xo_guard_input(path, report))
        return false;
    file->path = path;
    file->descriptor = is_standard ? STDIN_FILENO : open(path, O_RDONLY | O_CLOEXEC);
    if (file->descriptor < 0)
        return xo_fault(report, XO_UNREADABLE, "cannot open: %s", strerror(errno));
    file->may_wait = is_standard || lseek(file->descriptor, 0, SEEK_CUR) < 0;
    file->unpacked =
        xo_gzip_init(&file->gzip, (xo_source){read_descriptor, file}, &file->input.cause);
    xo_input_init(&file->input, xo_unicode_init(&file->unicode, (xo_source){read_unpacked, file}));
    return true;
}

bool xo_input_file_check_rest(xo_input_file *file, bool failed, xo_report *report)
{
    enum { SEARCH_FOR_CAUSE = 64 * 1024 * 1024 }; /* a small archive can hold a vast text */
    xo_input *input = &file->input;
    if (!file->gzip.is_packed || (failed && input->error))
        return true;
    for (size_t seen = 0; !(failed && seen > SEARCH_FOR_CAUSE) && xo_input_fill(input, 1);) {
        seen += xo_input_size(input);
        xo_input_consume(input, xo_input_size(input));
    }
    return xo_input_intact(input, report);
}

void xo_input_file_close(xo_input_file *file)
{
    if (file->input.ended && !file->input.error)
        xo_note_read_whole(file->path);
    xo_input_destroy(&file->input);
    xo_unicode_destroy(&file->unicode);
    xo_gzip_destroy(&file->gzip);
    if (file->descriptor != STDIN_FILENO)
        close(file->descriptor);
}
