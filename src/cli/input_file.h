/* A file, or standard input, behind the input layer. It is unpacked if it is gzip. */
#ifndef CLI_INPUT_FILE_H
#define CLI_INPUT_FILE_H

#include "gzip.h"
#include "input.h"
#include "unicode.h"

/* Must stay where it is while open. */
typedef struct {
    xo_input input;
    xo_unicode unicode;
    gzip_filter gzip;
    int descriptor;
    bool may_wait; /* it is standard input, or a pipe by any name */
} input_file;

/* "-" is standard input. */
bool input_file_open(input_file *file, const char *path, xo_report *report);

/* For a command that reads one file, or else standard input. Prints its own errors, and returns an
 * exit status. */
int input_file_open_operand(input_file *file, int count, char **operands, const char **path);

/* An archive's checksum comes last, so this reads what a command left of one. False if it is
 * damaged. Once the command has `failed`, this looks only for a cause that it has not seen, and not
 * far. */
bool input_file_check_rest(input_file *file, bool failed, xo_report *report);

/* The same for a command with this exit status. Prints its own error, and returns the new status.
 */
int input_file_finish(input_file *file, const char *path, int status);

void input_file_close(input_file *file);

#endif
