/* Compiles and grades each source file in a folder. */
#ifndef CLI_SUBMISSIONS_H
#define CLI_SUBMISSIONS_H

#include "class_report.h"

typedef struct {
    const char *folder;
    xo_trial_plan trials; /* whose command is a sandbox, or has no words */
    int jobs, compile_seconds;
    grade_format format;
} class_plan;

/* Prints the results and its own errors, and returns an exit status. */
int grade_submissions(const class_plan *plan);

#endif
