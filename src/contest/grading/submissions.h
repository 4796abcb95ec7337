/* Grades one submission: builds each of its programs, and takes the best. */
#ifndef XO_SUBMISSIONS_H
#define XO_SUBMISSIONS_H

#include "pupil_files.h"
#include "score.h"

typedef struct {
    xo_trial_plan runs; /* whose command is a sandbox, or has no words */
    int jobs, compile_seconds;
    bool keeps_by_file; /* each program gets a folder of its own in `runs.keep` */
    void (*progress)(void *context, double share);
    void *context;
} xo_submission_plan;

typedef enum { XO_NOT_GRADED, XO_COMPILE_ERROR, XO_GRADED } xo_submission_status;

typedef struct {
    xo_submission_status status;
    const char *language; /* NULL if there is no program */
    xo_trial *trials;     /* one for each test, if it was graded */
    xo_buffer remark;     /* a line on which program counted and what was left out, or empty */
    xo_buffer reason;     /* why it was not graded, or the compiler's message */
} xo_submission;

void xo_grade_submission(const xo_submission_plan *plan, xo_pupil_files *files,
                         xo_submission *result);
void xo_submission_destroy(xo_submission *result);

#endif
