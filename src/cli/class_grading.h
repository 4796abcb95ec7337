/* `grade --submissions`. */
#ifndef CLI_CLASS_GRADING_H
#define CLI_CLASS_GRADING_H

#include "class.h"

/* Prints the results and its own errors, and returns an exit status. */
int grade_class(xo_class_plan plan);

#endif
