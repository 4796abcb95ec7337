/* Why a command would not start. The system blames a script when its interpreter is missing. */
#ifndef XO_LAUNCH_H
#define XO_LAUNCH_H

#include <limits.h>

#include "report.h"

/* Where execvp would find it. */
bool xo_find_program(const char *name, char path[PATH_MAX]);

/* Words execvp's errno value. Returns false. */
bool xo_blame_launch(const char *name, int error, xo_report *report);

/* For a command that ended in status 126 or 127. False, with a report, if it is a script that `env`
 * could not start. */
bool xo_check_interpreter(const char *name, xo_report *report);

/* For a command that failed: a remark on how its script was saved, or "". */
const char *xo_script_remark(char *const *command);

#endif
