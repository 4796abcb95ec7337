#include "closed_streams.h"

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include "paths.h"

static bool plugged[STDERR_FILENO + 1];

/* The wrong end of a pipe. Unlike /dev/null it exists in any jail, and is no other file. */
static bool plug(int stream)
{
    int ends[2];
    if (pipe(ends) != 0 || dup2(ends[stream == STDIN_FILENO], stream) < 0)
        return false;
    for (int i = 0; i < 2; i++)
        if (ends[i] != stream)
            close(ends[i]);
    plugged[stream] = true;
    return true;
}

bool xo_plug_closed_streams(void)
{
    for (int stream = STDIN_FILENO; stream <= STDERR_FILENO; stream++)
        if (fcntl(stream, F_GETFD) < 0 && !plug(stream))
            return false;
    return true;
}

bool xo_names_closed_stream(const char *path)
{
    struct stat named, ours;
    for (int stream = STDIN_FILENO; stream <= STDERR_FILENO; stream++)
        if (plugged[stream] && stat(path, &named) == 0 && fstat(stream, &ours) == 0 &&
            xo_is_same_file(&named, &ours))
            return true;
    return false;
}
