/* A problem's statement, from its one source to the forms that judges take. */
#ifndef XO_STATEMENT_H
#define XO_STATEMENT_H

#include "problem.h"

typedef enum {
    XO_AS_MARKDOWN,
    XO_AS_HTML,
    XO_AS_TEX,       /* a whole document */
    XO_AS_KATTIS_TEX /* a fragment, to which Kattis adds the samples and limits */
} xo_statement_form;

/* Marks the buffer as failed if memory runs out. */
void xo_put_statement(xo_buffer *out, const xo_problem *problem, xo_statement_form form,
                      bool with_subtasks);

/* The title, and what the statement says of the original unless that is hidden. */
void xo_put_credit(xo_buffer *out, const xo_problem *problem);

#endif
