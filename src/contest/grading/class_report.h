/* The results of a class, a submission at a time. */
#ifndef XO_CLASS_REPORT_H
#define XO_CLASS_REPORT_H

#include "submissions.h"

typedef enum { XO_GRADES_AS_TEXT, XO_GRADES_AS_JSON, XO_GRADES_AS_CSV } xo_grade_format;
extern const char *const xo_grade_formats[];

typedef struct {
    const xo_problem *problem;
    xo_grade_format format;
    size_t name_width;
    xo_buffer notes; /* the text that goes under the table */
} xo_class_report;

/* For each name, before the head. */
void xo_class_report_fit(xo_class_report *self, const char *name);
void xo_put_class_head(xo_buffer *out, xo_class_report *self);
void xo_put_class_row(xo_buffer *out, xo_class_report *self, const char *name,
                      const xo_submission *result);
/* Frees what the report holds. */
void xo_put_class_end(xo_buffer *out, xo_class_report *self);

/* A compiler's message, or the like, under a file's name, and fit for a terminal. */
void xo_put_note(xo_buffer *out, const char *name, const char *message);

/* The report on a single source that doesn't compile. */
void xo_put_compile_error(xo_buffer *out, const xo_problem *problem, const char *name,
                          const char *message, xo_grade_format format);

#endif
