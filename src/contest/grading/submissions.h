/* A class's submissions: finds each source file in a folder, and compiles and grades it. */
#ifndef XO_SUBMISSIONS_H
#define XO_SUBMISSIONS_H

#include "compile.h"
#include "score.h"

typedef struct {
    xo_buffer paths; /* each with its terminator */
    size_t count;
    /* These are told of each file that is no source, and of what can't be read. */
    void (*pass_over)(void *context, const char *path, const char *why);
    void (*trouble)(void *context, const char *path, const xo_report *fault);
    void *context;
} xo_submission_list;

/* False if memory runs out. The caller destroys `paths` in either case. */
bool xo_find_submissions(const char *folder, xo_submission_list *list, xo_report *fault);

/* The path from the class's folder. */
const char *xo_submission_name(const char *folder, const char *path);

typedef struct {
    const char *folder;
    xo_grading grading; /* whose command is a sandbox, or has no words */
    int jobs, compile_seconds;
} xo_class_plan;

typedef enum { XO_NOT_GRADED, XO_COMPILE_ERROR, XO_GRADED } xo_submission_status;

typedef struct {
    const char *name, *language;
    xo_submission_status status;
    xo_report fault;            /* if it was not graded */
    xo_compilation compilation; /* for a compile error */
    const xo_trial *trials;     /* if it was graded: the plan's, until the next submission */
} xo_submission;

void xo_grade_submission(const xo_class_plan *plan, const char *path, xo_submission *result);

#endif
