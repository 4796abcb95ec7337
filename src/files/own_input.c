#include "own_input.h"

#include <string.h>
#include <unistd.h>

#include "paths.h"

bool xo_is_own_input(const char *path, int input)
{
    struct stat written, read;
    return path && strcmp(path, "-") != 0 && stat(path, &written) == 0 &&
           S_ISREG(written.st_mode) && fstat(input, &read) == 0 && xo_is_same_file(&written, &read);
}

bool xo_is_being_written(const xo_output *out, int input)
{
    struct stat written, read;
    return xo_is_own_input(out->path, input) ||
           (fstat(fileno(out->stream), &written) == 0 && S_ISREG(written.st_mode) &&
            fstat(input, &read) == 0 && xo_is_same_file(&written, &read));
}

const char *xo_why_not_replaceable(const xo_output *out, int input)
{
    if (!out->is_staged)
        return "would be written while it is read";
    return lseek(input, 0, SEEK_CUR) == 0 ? NULL : "its start would be lost";
}
