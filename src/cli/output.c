#include "output.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "closed_streams.h"
#include "command.h"
#include "unfinished.h"

static int fail_to_write(const output *out)
{
    return fail("cannot write %s: %s", out->path, strerror(errno));
}

static mode_t new_file_mode(void)
{
    mode_t mask = umask(0);
    umask(mask);
    return 0666 & ~mask;
}

/* In the target's own folder, since only there is the rename atomic. */
static FILE *open_temporary(output *out, mode_t mode)
{
    const char *slash = strrchr(out->target, '/');
    xo_buffer name = {0};
    xo_put_bytes(&name, out->target, slash ? (size_t)(slash - out->target) + 1 : 0);
    xo_put(&name, ".xocert-XXXXXX");
    int descriptor = name.failed ? -1 : unfinished_temporary(name.data);
    if (descriptor < 0) {
        xo_buffer_destroy(&name);
        return NULL;
    }
    out->temporary = name.data;
    FILE *stream = fchmod(descriptor, mode) == 0 ? fdopen(descriptor, "w") : NULL;
    if (!stream)
        close(descriptor);
    return stream;
}

static bool is_standard_output(const struct stat *file)
{
    struct stat ours;
    return fstat(STDOUT_FILENO, &ours) == 0 && ours.st_dev == file->st_dev &&
           ours.st_ino == file->st_ino;
}

int output_open(output *out, const char *path)
{
    *out = (output){.stream = stdout, .path = path};
    if (!path || strcmp(path, "-") == 0)
        return STATUS_HELD;
    struct stat old;
    bool exists = stat(path, &old) == 0;
    if (exists && is_standard_output(&old))
        return STATUS_HELD;
    if (names_closed_stream(path))
        return fail("cannot write %s: %s", path, strerror(EBADF));
    if (exists && (!S_ISREG(old.st_mode) || access(path, W_OK) != 0)) {
        /* A device or a pipe is written and not replaced, and a read-only file stays. */
        out->stream = fopen(path, "w");
    } else {
        out->target = exists ? realpath(path, NULL) : strdup(path);
        mode_t mode = exists ? old.st_mode & 0777 : new_file_mode();
        out->stream = out->target ? open_temporary(out, mode) : NULL;
    }
    return out->stream ? STATUS_HELD : output_close(out, fail_to_write(out));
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
    if (out->stream && out->stream != stdout && fclose(out->stream) != 0 && status == STATUS_HELD)
        status = fail_to_write(out);
    if (out->temporary && status == STATUS_HELD && rename(out->temporary, out->target) != 0)
        status = fail_to_write(out);
    unfinished_end(status == STATUS_HELD);
    free(out->temporary);
    free(out->target);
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
