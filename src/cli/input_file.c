#include "input_file.h"

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

#include "closed_streams.h"
#include "command.h"

static long read_descriptor(void *context, char *into, size_t room)
{
    const input_file *file = context;
    /* Whoever writes to a pipe may be waiting for the last answer. */
    if (file->may_wait)
        fflush(stdout);
    ssize_t size = 0;
    do
        size = read(file->descriptor, into, room);
    while (size < 0 && errno == EINTR);
    return size;
}

bool input_file_open(input_file *file, const char *path, xo_report *report)
{
    bool is_standard = strcmp(path, "-") == 0;
    if (!is_standard && names_closed_stream(path))
        return xo_fault(report, XO_UNREADABLE, "cannot open: %s", strerror(EBADF));
    file->descriptor = is_standard ? STDIN_FILENO : open(path, O_RDONLY | O_CLOEXEC);
    if (file->descriptor < 0)
        return xo_fault(report, XO_UNREADABLE, "cannot open: %s", strerror(errno));
    file->may_wait = is_standard || lseek(file->descriptor, 0, SEEK_CUR) < 0;
    xo_source text = gzip_init(&file->gzip, (xo_source){read_descriptor, file}, &file->input.cause);
    xo_input_init(&file->input, xo_unicode_init(&file->unicode, text));
    return true;
}

int input_file_open_operand(input_file *file, int count, char **operands, const char **path)
{
    if (count > 1)
        return fail_usage("expected one file, found %d", count);
    *path = count == 1 ? operands[0] : "-";
    xo_report report;
    return input_file_open(file, *path, &report) ? STATUS_HELD : fail_with(*path, &report);
}

bool input_file_check_rest(input_file *file, bool failed, xo_report *report)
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

int input_file_finish(input_file *file, const char *path, int status)
{
    xo_report report;
    return input_file_check_rest(file, status == STATUS_ERROR, &report) ? status
                                                                        : fail_with(path, &report);
}

void input_file_close(input_file *file)
{
    xo_input_destroy(&file->input);
    xo_unicode_destroy(&file->unicode);
    gzip_destroy(&file->gzip);
    if (file->descriptor != STDIN_FILENO)
        close(file->descriptor);
}
