/* Starting a command, and why one would not start. The system blames a script when its interpreter
 * is missing. */
#ifndef XO_LAUNCH_H
#define XO_LAUNCH_H

#include <limits.h>

#include "report.h"

/* For a child, before exec. Its own session keeps it from the terminal, and lets one signal reach
 * all that it forks. */
void xo_detach_child(void);

/* A pipe that exec closes. False with errno set. */
bool xo_private_pipe(int ends[2]);
/* Closes it unless it is -1, and makes it so. */
void xo_close_end(int *end);

/* Where execvp would find it. */
bool xo_find_program(const char *name, char path[PATH_MAX]);

/* Words execvp's errno value. Returns false. */
bool xo_blame_launch(const char *name, int error, xo_report *report);

/* How a shell or `env` ends when there is no such command. */
enum { XO_NOT_FOUND_STATUS = 127 };

/* For a command that has ended, with its status from waitpid. False, with a report, if it is a
 * script that `env` could not start. */
bool xo_check_started(const char *name, int status, xo_report *report);

/* For a command that failed: a remark on how its script was saved, or "". */
const char *xo_script_remark(char *const *command);

#endif
