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

/* For a command that reads one file, or else standard input. Prints its own errors, and returns an
 * exit status. */
int source_open_operand(source *file, int count, char **operands, const char **path);

void source_close(source *file);

#endif
