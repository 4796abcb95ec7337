/* Grades each submission in a class's folder. */
#ifndef XO_CLASS_H
#define XO_CLASS_H

#include "class_report.h"

typedef struct {
    const char *folder;
    bool per_folder; /* each entry of the folder is a submission, and not each source file */
    xo_grade_format format;
    xo_trial_plan runs; /* whose command is a sandbox, or has no words */
    int jobs, compile_seconds;

    /* `share` is of the whole class, and `number` is the submission's, from 1. */
    void (*progress)(void *context, double share, size_t number, size_t count);
    /* A line for standard error. */
    void (*warn)(void *context, const char *line);
    /* Prints and empties the text. False stops the grading. */
    bool (*print)(void *context, xo_buffer *text);
    void *context;
} xo_class_plan;

/* Returns an exit status. */
int xo_grade_class(const xo_class_plan *plan);

#endif
