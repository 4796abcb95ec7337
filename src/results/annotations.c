#include "annotations.h"

#include <limits.h>
#include <stdlib.h>
#include <string.h>

#include "escape.h"

static void put_encoded(xo_buffer *out, const char *text, const char *special)
{
    for (; *text; text++) {
        if (strchr(special, *text))
            xo_putf(out, "%%%02X", (unsigned)*text);
        else
            xo_put_char(out, *text);
    }
}

/* GitHub wants a path from the top of the repository, wherever the step runs. */
static const char *path_in_workspace(const char *path, char *real)
{
    const char *workspace = getenv("GITHUB_WORKSPACE");
    char top[PATH_MAX];
    if (!realpath(workspace && *workspace ? workspace : ".", top) || !realpath(path, real))
        return path;
    size_t length = strlen(top);
    return strncmp(real, top, length) == 0 && real[length] == '/' ? real + length + 1 : path;
}

static void put_place(xo_buffer *out, const char *path, xo_place place)
{
    char real[PATH_MAX];
    xo_put(out, "file=");
    put_encoded(out, path_in_workspace(path, real), "%\r\n:,");
    if (place.line > 0)
        xo_putf(out, ",line=%ld", place.line);
    if (place.line > 0 && place.column > 0)
        xo_putf(out, ",col=%ld", place.column);
    xo_put_char(out, ',');
}

void xo_put_error_annotation(xo_buffer *out, xo_annotation note)
{
    xo_buffer line = {0};
    xo_put(&line, "::error ");
    if (strcmp(note.path, "-") != 0)
        put_place(&line, note.path, note.place);
    xo_put(&line, "title=");
    put_encoded(&line, note.title, "%\r\n:,");
    xo_put(&line, "::");
    /* The runner would turn an encoded line end back into one, so those are only made visible. */
    put_encoded(&line, note.message, "%");
    xo_put_log_text(out, xo_buffer_string(&line));
    xo_put_char(out, '\n');
    out->failed = out->failed || line.failed;
    xo_buffer_destroy(&line);
}
