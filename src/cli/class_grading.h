/* `grade --submissions`. */
#ifndef CLI_CLASS_GRADING_H
#define CLI_CLASS_GRADING_H

#include "class_report.h"

/* Prints the results and its own errors, and returns an exit status. */
int grade_class(xo_class_plan plan, xo_grade_format format);

#endif
