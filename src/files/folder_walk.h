#ifndef XO_FOLDER_WALK_H
#define XO_FOLDER_WALK_H

#include "report.h"

typedef struct {
    const char *const *endings; /* and then NULL; a name matches in any case, and may add .gz */
    void (*visit)(void *context, const char *path);
    void (*trouble)(void *context, const char *path, const xo_report *report);
    void (*dangling)(void *context, const char *path); /* a link to nothing, with another name */
    void *context;
    /* May be NULL. It is asked first, of everything under the folder. */
    bool (*skips)(void *context, const char *path);
} xo_folder_visitor;

bool xo_is_folder(const char *path);

/* Visits the matching files under a folder, in the byte order of their paths. It follows symbolic
 * links, and searches each folder once. Returns the number of files that did not match, or that
 * only hold macOS's attributes of another. */
size_t xo_folder_walk(char *path, const xo_folder_visitor *visitor);

#endif
