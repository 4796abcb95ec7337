#include "output.h"

#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include <zlib.h>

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
    out->replaces = exists;
    return out->is_staged ? out->staged.stream : NULL;
}

void xo_guard_standard_output(void)
{
    struct stat file;
    bool is_empty = fstat(STDOUT_FILENO, &file) == 0 && file.st_size == 0;
    xo_guard_output("-", "standard output",
                    is_empty ? "is empty, as the shell's > leaves a file" : XO_READ_BACK);
}

static bool names_gzip(const char *path)
{
    return xo_unpacked_length(path) < strlen(path);
}

/* By the name that was given, or by that of the file to which a link leads. */
static bool is_to_be_packed(const xo_output *out)
{
    return names_gzip(out->path) || (out->is_staged && names_gzip(out->staged.target));
}

static bool start_packing(xo_output *out)
{
    int copy = dup(fileno(out->stream));
    out->packed = copy < 0 ? NULL : gzdopen(copy, "wb");
    if (copy >= 0 && !out->packed)
        close(copy);
    return out->packed != NULL;
}

static bool end_packing(xo_output *out)
{
    bool ended = !out->packed || gzclose(out->packed) == Z_OK;
    out->packed = NULL;
    return ended;
}

bool xo_output_open(xo_output *out, const char *path, const char *why_not, xo_report *fault)
{
    *out = (xo_output){.stream = stdout, .path = path};
    if (!path || strcmp(path, "-") == 0)
        return true;
    out->stream = open_path(out);
    if (out->stream && (!is_to_be_packed(out) || start_packing(out))) {
        xo_guard_output(path, "the output", out->is_staged ? why_not : XO_READ_BACK);
        return true;
    }
    blame_errno(fault);
    xo_output_discard(out);
    return false;
}

bool xo_output_write(xo_output *out, xo_buffer *text, xo_report *fault)
{
    if (text->failed)
        return xo_out_of_memory(fault);
    const char *bytes = xo_buffer_string(text);
    size_t written = out->packed ? gzfwrite(bytes, 1, text->length, out->packed)
                                 : fwrite(bytes, 1, text->length, out->stream);
    bool whole = written == text->length;
    xo_buffer_clear(text);
    return whole || blame_errno(fault);
}

static bool end_stream(xo_output *out)
{
    bool ended = out->is_staged ? xo_staged_file_keep(&out->staged)
                                : !out->stream || out->stream == stdout || fclose(out->stream) == 0;
    *out = (xo_output){0};
    return ended;
}

bool xo_output_keep(xo_output *out, xo_report *fault)
{
    bool may_keep = !out->is_staged || xo_may_replace(out->path) ||
                    xo_say(fault, XO_FAILED, "it is an input that was not read whole");
    if (may_keep && (end_packing(out) || blame_errno(fault)))
        return end_stream(out) || blame_errno(fault);
    xo_output_discard(out);
    return false;
}

void xo_output_discard(xo_output *out)
{
    end_packing(out);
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
