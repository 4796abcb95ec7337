/* A file, or standard input, behind the input layer. */
#ifndef CLI_INPUT_FILE_H
#define CLI_INPUT_FILE_H

#include "input.h"
#include "unicode.h"

/* Must stay where it is while open. */
typedef struct {
    xo_input input;
    xo_unicode unicode;
    int descriptor;
} input_file;

/* "-" is standard input. */
bool input_file_open(input_file *file, const char *path, xo_report *report);

/* For a command that reads one file, or else standard input. Prints its own errors, and returns an
 * exit status. */
int input_file_open_operand(input_file *file, int count, char **operands, const char **path);

void input_file_close(input_file *file);

#endif
