#ifndef XO_GRADE_REPORT_H
#define XO_GRADE_REPORT_H

#include "score.h"

/* `trials` has one for each of the problem's tests, with XO_NO_GRADE if it was not run. */
void xo_put_grade_text(xo_buffer *out, const xo_problem *problem, const xo_trial *trials);
void xo_put_grade_json(xo_buffer *out, const xo_problem *problem, const xo_trial *trials);

/* Parts of those: a line with no end, and a JSON member. */
void xo_put_failed_test(xo_buffer *out, const xo_problem *problem, const xo_trial *trial);
void xo_put_subtasks_json(xo_buffer *out, const xo_problem *problem, const xo_trial *trials);

#endif
