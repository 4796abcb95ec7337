/* Java ties a class to its file's name and a package to its folder. Pupils' files keep neither, and
 * javac won't say where a file belongs, so this finds out. */
#ifndef XO_JAVA_SOURCE_H
#define XO_JAVA_SOURCE_H

#include "buffer.h"

typedef struct {
    const char *name;
    int length;
    char *modifier; /* its `public`, or NULL */
} xo_java_type;

/* It points into the text. */
typedef struct {
    xo_buffer package;       /* such as "a.b.", or empty. The caller destroys it */
    xo_java_type types[256]; /* at the top level */
    size_t count;
    bool has_main;
    /* Of those with a `void main`, the first that is public, or else the first, or else Main. */
    xo_java_type main_type;
} xo_java_outline;

void xo_outline_java(char *text, xo_java_outline *outline);

/* Changes the text so that it compiles under that type's name, with its lines where they were. */
void xo_keep_one_public(xo_java_outline *outline, xo_java_type kept);

#endif
