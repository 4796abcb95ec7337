#include "output.h"

#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "closed_streams.h"
#include "command.h"

static int fail_to_write(const output *out)
{
    return fail("cannot write %s: %s", out->path, strerror(errno));
}

static bool is_standard_output(const struct stat *file)
{
    struct stat ours;
    return fstat(STDOUT_FILENO, &ours) == 0 && is_same_file(&ours, file);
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
static FILE *open_path(output *out)
{
    struct stat old;
    link_end end;
    bool exists = stat(out->path, &old) == 0;
    if ((!exists && errno != ENOENT) || !follow_links(out->path, &end))
        return NULL;
    if (exists && is_standard_output(&old) &&
        (end.descriptor < 0 || end.descriptor == STDOUT_FILENO))
        return stdout;
    if (names_closed_stream(out->path)) {
        errno = EBADF;
        return NULL;
    }
    if (end.descriptor >= 0)
        return share_descriptor(end.descriptor);
    if (exists && !S_ISREG(old.st_mode))
        return fopen(out->path, "w");
    out->drafted = draft_open(&out->draft, out->path, end.path, exists ? &old : NULL);
    return out->drafted ? out->draft.stream : NULL;
}

int output_open(output *out, const char *path)
{
    *out = (output){.stream = stdout, .path = path};
    if (path && strcmp(path, "-") != 0)
        out->stream = open_path(out);
    return out->stream ? STATUS_HELD : fail_to_write(out);
}

int output_write(output *out, xo_buffer *text)
{
    if (text->failed)
        return fail("out of memory");
    bool written = fwrite(xo_buffer_string(text), 1, text->length, out->stream) == text->length;
    xo_buffer_clear(text);
    if (written)
        return STATUS_HELD;
    /* flush_results reports standard output, once, at the end. */
    return out->stream == stdout ? STATUS_ERROR : fail_to_write(out);
}

int output_close(output *out, int status)
{
    bool closed = true;
    if (out->drafted && status == STATUS_HELD)
        closed = draft_keep(&out->draft);
    else if (out->drafted)
        draft_discard(&out->draft);
    else if (out->stream && out->stream != stdout)
        closed = fclose(out->stream) == 0;
    if (!closed && status == STATUS_HELD)
        status = fail_to_write(out);
    *out = (output){0};
    return status;
}

int output_save(const char *path, xo_buffer *text)
{
    output out;
    int status = output_open(&out, path);
    return status == STATUS_HELD ? output_close(&out, output_write(&out, text)) : status;
}

int print_report(xo_buffer *text, int status)
{
    bool printed = output_save(NULL, text) == STATUS_HELD;
    xo_buffer_destroy(text);
    return printed ? status : STATUS_ERROR;
}

bool wants_colour(FILE *stream)
{
    const char *refusal = getenv("NO_COLOR"), *terminal = getenv("TERM");
    return isatty(fileno(stream)) && !(refusal && *refusal) &&
           !(terminal && strcmp(terminal, "dumb") == 0);
}
