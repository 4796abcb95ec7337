#ifndef CLI_GRADE_REPORT_H
#define CLI_GRADE_REPORT_H

#include "score.h"

/* `trials` has one for each of the problem's tests, with XO_NO_GRADE if it was not run. */
void put_grade_text(xo_buffer *out, const xo_problem *problem, const xo_trial *trials);
void put_grade_json(xo_buffer *out, const xo_problem *problem, const xo_trial *trials);

/* Parts of those: a line with no end, and a JSON member. */
void put_failed_test(xo_buffer *out, const xo_problem *problem, const xo_trial *trial);
void put_subtasks_json(xo_buffer *out, const xo_problem *problem, const xo_trial *trials);

#endif
