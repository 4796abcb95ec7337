/* A file, or standard input, behind the input layer. It is unpacked if it is gzip. */
#ifndef XO_INPUT_FILE_H
#define XO_INPUT_FILE_H

#include "gzip.h"
#include "input.h"
#include "unicode.h"

/* Must stay where it is while open. */
typedef struct {
    xo_input input;
    xo_unicode unicode;
    xo_gzip_filter gzip;
    xo_source unpacked;
    const char *path;
    int descriptor;
    bool may_wait; /* it is standard input, or a pipe by any name */
} xo_input_file;

/* "-" is standard input. It refuses a file that is being written: see overwrite_guard.h. */
bool xo_input_file_open(xo_input_file *file, const char *path, xo_report *report);

/* An archive's checksum comes last, so this reads what the caller left of one. False if it is
 * damaged. Once the caller has `failed`, this looks only for a cause that it has not seen, and not
 * far. */
bool xo_input_file_check_rest(xo_input_file *file, bool failed, xo_report *report);

void xo_input_file_close(xo_input_file *file);

#endif
