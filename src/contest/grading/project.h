/* The source files that are built together: one pupil's, or a single file. */
#ifndef XO_PROJECT_H
#define XO_PROJECT_H

#include <limits.h>

#include "buffer.h"

enum { XO_MAX_PROJECT_FILES = 200, XO_MAX_SOURCE_BYTES = 1024 * 1024 };

typedef struct xo_language xo_language;

/* What the compiler made of a C or C++ file. */
typedef enum { XO_NO_OBJECT_YET, XO_BROKEN_OBJECT, XO_HELPER_OBJECT, XO_MAIN_OBJECT } xo_object;

typedef struct {
    char *name;                  /* the path from the project's folder */
    const xo_language *language; /* NULL for a file that others include */
    xo_buffer text;              /* it stops a byte past the limit */
    xo_object object;
} xo_project_file;

/* Starts zeroed. */
typedef struct {
    xo_project_file files[XO_MAX_PROJECT_FILES];
    size_t count;
    bool is_one_program;    /* its file is taken for a program, with or without a main function */
    char objects[PATH_MAX]; /* a scratch folder for what its programs share, or "" */
} xo_project;

/* Reads a file as UTF-8 with no byte-order mark, which some compilers refuse. */
bool xo_project_add(xo_project *project, const char *path, const char *name,
                    const xo_language *language, xo_report *fault);
void xo_project_destroy(xo_project *project);

/* The steps from one file's folder to another's. */
size_t xo_file_distance(const xo_project_file *from, const xo_project_file *to);

/* Lists every file, from `main` outwards. Of two helpers that define the same thing the nearer is
 * meant, and then the one with the shorter name: "util.c" and not "util - Copy.c". */
void xo_list_nearest_first(const xo_project *project, size_t main, size_t *order);

/* Writes a file with the folders above it, unless one of that name is there. */
bool xo_place_file(const char *folder, const char *name, const xo_buffer *text, xo_report *fault);

/* Puts a name with its last bytes, from `lower_from` on, in lower case. */
void xo_put_lowered(xo_buffer *out, const char *name, const char *lower_from);

/* Puts a source with a letter of its own in place of each byte that isn't UTF-8. */
void xo_put_harmless(xo_buffer *out, const xo_buffer *text);

#endif
