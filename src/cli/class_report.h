/* The results of a class, a submission at a time. */
#ifndef CLI_CLASS_REPORT_H
#define CLI_CLASS_REPORT_H

#include "score.h"

typedef enum { GRADES_AS_TEXT, GRADES_AS_JSON, GRADES_AS_CSV } grade_format;
extern const char *const grade_formats[];

typedef enum { NOT_GRADED, COMPILE_ERROR, GRADED } submission_status;

typedef struct {
    const char *name, *language;
    submission_status status;
    const char *message;    /* unless it was graded */
    const xo_trial *trials; /* if it was */
} submission_result;

typedef struct {
    const xo_problem *problem;
    grade_format format;
    size_t name_width;
    xo_buffer notes; /* the text that goes under the table */
} class_report;

/* For each name, before the head. */
void class_report_fit(class_report *self, const char *name);
void put_class_head(xo_buffer *out, class_report *self);
void put_class_row(xo_buffer *out, class_report *self, const submission_result *result);
/* Frees what the report holds. */
void put_class_end(xo_buffer *out, class_report *self);

#endif
