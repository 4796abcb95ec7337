#include "languages.h"

#include <string.h>
#include <strings.h>

bool xo_ends_in_any(const char *path, const char *const *endings)
{
    const char *ending = strrchr(path, '.');
    for (; ending && *endings; endings++)
        if (strcasecmp(ending, *endings) == 0)
            return true;
    return false;
}

const xo_language *xo_language_of(const char *path)
{
    static const xo_language *const languages[] = {&xo_c, &xo_cpp, &xo_python, &xo_java,
                                                   &xo_pascal};
    for (size_t i = 0; i < XO_COUNT(languages); i++)
        if (xo_ends_in_any(path, languages[i]->endings))
            return languages[i];
    return NULL;
}

bool xo_is_lazarus_program(const char *path)
{
    return xo_ends_in_any(path, (const char *const[]){".lpr", NULL});
}

bool xo_is_included_file(const char *path)
{
    static const char *const endings[] = {".h",   ".hpp", ".hh",  ".hxx", ".h++",
                                          ".inl", ".ipp", ".tpp", ".inc", NULL};
    return xo_ends_in_any(path, endings);
}
