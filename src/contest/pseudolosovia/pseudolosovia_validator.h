/* What makes an input valid, for the packaged validator and for a setter's extra tests. */
#ifndef XO_PSEUDOLOSOVIA_VALIDATOR_H
#define XO_PSEUDOLOSOVIA_VALIDATOR_H

#include "input.h"
#include "validating.h"

/* Appends the input in its one right spelling, and tells its subtask. A fault has a line and a
 * column, except that a contradiction is placed by its test, matches and games. */
bool xo_validate_archives(xo_input *text, xo_buffer *spelt, int *subtask, xo_report *report);

/* For a pass-fail package, whose one group holds every input, and for one with subtasks. */
xo_respell xo_respell_pseudolosovia, xo_respell_pseudolosovia_subtask;

#endif
