/* The languages that a submission may be in. Each has a file in languages/. */
#ifndef XO_LANGUAGES_H
#define XO_LANGUAGES_H

#include "compile.h"

struct xo_language {
    const char *name;
    const char *endings[5]; /* in any case */
    const char *compiler;
    const char *lone_name;    /* for the copy of a project's only file */
    const char *sound_source; /* a program that any working compiler takes */
    xo_build_status (*build)(xo_build *build);
    bool runs_any_file; /* so only a run can tell a helper from a program */
};

extern const xo_language xo_c, xo_cpp, xo_python, xo_java, xo_pascal;

#define XO_NO_LANGUAGE "its ending is not that of C, C++, Python, Java or Pascal"

/* NULL if the ending is no language's. */
const xo_language *xo_language_of(const char *path);

/* Lazarus's main file, which is Pascal under other defaults. */
bool xo_is_lazarus_program(const char *path);

/* A header, or the like. */
bool xo_is_included_file(const char *path);

/* In any case. `endings` ends with NULL. */
bool xo_ends_in_any(const char *path, const char *const *endings);

#endif
