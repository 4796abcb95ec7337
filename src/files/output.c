#include "output.h"

#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "closed_streams.h"

static bool blame_errno(xo_report *fault)
{
    return xo_say(fault, XO_FAILED, "%s", strerror(errno));
}

static bool is_standard_output(const struct stat *file)
{
    struct stat ours;
    return fstat(STDOUT_FILENO, &ours) == 0 && xo_is_same_file(&ours, file);
}

/* Opening it again by name would start at the beginning of a file that the shell appends to. */
static FILE *share_descriptor(int descriptor)
{
    int flags = fcntl(descriptor, F_GETFL);
    if (flags < 0 || (flags & O_ACCMODE) == O_RDONLY) {
        errno = EBADF;
        return NULL;
    }
    int copy = dup(descriptor);
    FILE *stream = copy < 0 ? NULL : fdopen(copy, "w");
    if (copy >= 0 && !stream)
        close(copy);
    return stream;
}

/* NULL with errno set. */
static FILE *open_path(xo_output *out)
{
    struct stat old;
    xo_link_end end;
    bool exists = stat(out->path, &old) == 0;
    if ((!exists && errno != ENOENT) || !xo_follow_links(out->path, &end))
        return NULL;
    if (exists && is_standard_output(&old) &&
        (end.descriptor < 0 || end.descriptor == STDOUT_FILENO))
        return stdout;
    if (xo_names_closed_stream(out->path)) {
        errno = EBADF;
        return NULL;
    }
    if (end.descriptor >= 0)
        return share_descriptor(end.descriptor);
    if (exists && !S_ISREG(old.st_mode))
        return fopen(out->path, "w");
    out->is_staged = xo_staged_file_open(&out->staged, out->path, end.path, exists ? &old : NULL);
    return out->is_staged ? out->staged.stream : NULL;
}

bool xo_output_open(xo_output *out, const char *path, xo_report *fault)
{
    *out = (xo_output){.stream = stdout, .path = path};
    if (path && strcmp(path, "-") != 0)
        out->stream = open_path(out);
    return out->stream || blame_errno(fault);
}

bool xo_output_write(xo_output *out, xo_buffer *text, xo_report *fault)
{
    if (text->failed)
        return xo_out_of_memory(fault);
    bool written = fwrite(xo_buffer_string(text), 1, text->length, out->stream) == text->length;
    xo_buffer_clear(text);
    return written || blame_errno(fault);
}

bool xo_output_keep(xo_output *out, xo_report *fault)
{
    bool kept = out->is_staged ? xo_staged_file_keep(&out->staged)
                               : !out->stream || out->stream == stdout || fclose(out->stream) == 0;
    *out = (xo_output){0};
    return kept || blame_errno(fault);
}

void xo_output_discard(xo_output *out)
{
    if (out->is_staged)
        xo_staged_file_discard(&out->staged);
    else if (out->stream && out->stream != stdout)
        fclose(out->stream);
    *out = (xo_output){0};
}

bool xo_wants_colour(FILE *stream)
{
    const char *refusal = getenv("NO_COLOR"), *terminal = getenv("TERM");
    return isatty(fileno(stream)) && !(refusal && *refusal) &&
           !(terminal && strcmp(terminal, "dumb") == 0);
}
