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
    /* Whoever writes to our standard input may be waiting for the last answer. */
    if (file->descriptor == STDIN_FILENO)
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
    xo_input_init(&file->input,
                  xo_unicode_init(&file->unicode, (xo_source){read_descriptor, file}));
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

void input_file_close(input_file *file)
{
    xo_input_destroy(&file->input);
    xo_unicode_destroy(&file->unicode);
    if (file->descriptor != STDIN_FILENO)
        close(file->descriptor);
}
