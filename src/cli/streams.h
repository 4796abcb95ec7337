/* A command's input and output. Each function prints its own errors, and returns an exit status. */
#ifndef CLI_STREAMS_H
#define CLI_STREAMS_H

#include "input_file.h"
#include "output.h"

/* For a command that reads one file, or else standard input. */
int open_operand(xo_input_file *file, int count, char **operands, const char **path);
/* As xo_input_file_check_rest, for a command whose status so far is `status`. */
int finish_input(xo_input_file *file, const char *path, int status);

/* As xo_output_open. */
int open_output(xo_output *out, const char *path, const char *why_not);
/* Writes the text and empties it. */
int write_output(xo_output *out, xo_buffer *text);
/* Keeps the file only if `status` is STATUS_HELD. */
int close_output(xo_output *out, int status);
/* All three at once. */
int save_output(const char *path, xo_buffer *text);

/* Prints and destroys the text. Returns `status`, or STATUS_ERROR if that fails. */
int print_report(xo_buffer *text, int status);

#endif
