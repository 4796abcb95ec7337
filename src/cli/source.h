/* A file, or standard input, behind the input layer. */
#ifndef CLI_SOURCE_H
#define CLI_SOURCE_H

#include "input.h"

/* Must stay where it is while open. */
typedef struct {
    xo_input input;
    int descriptor;
} source;

/* "-" is standard input. */
bool source_open(source *file, const char *path, xo_report *report);
void source_close(source *file);

#endif
