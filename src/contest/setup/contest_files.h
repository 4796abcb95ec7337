/* Reading the files that a contest's options name. On a fault, the contest's `path` names the file
 * or folder. */
#ifndef XO_CONTEST_FILES_H
#define XO_CONTEST_FILES_H

#include "contest.h"
#include "extra_tests.h"
#include "input_file.h"

/* In these two, `name` is a file in the folder `path`, or NULL for `path` itself. */
bool xo_set_contest_path(xo_contest *own, const char *path, const char *name, xo_report *report);
bool xo_open_contest_file(xo_contest *own, const char *path, const char *name, xo_input_file *file,
                          xo_report *report);
/* True if it was `read`, and is whole. */
bool xo_close_contest_file(xo_input_file *file, bool read, xo_report *report);

/* As the problem's `read_test`. */
bool xo_read_test_file(xo_contest *own, const char *path, xo_buffer *text, int *subtask,
                       xo_report *report);

/* For a problem whose input is "N K T", before it is tailored. */
bool xo_read_extra_questions(xo_contest *own, xo_extra_tests *extra, xo_report *report);

/* For any other, after it is tailored: each file is one more test. */
bool xo_add_extra_inputs(xo_contest *own, xo_report *report);

#endif
