/* An output that is the command's own input may replace it only with something that holds as much.
 */
#ifndef XO_OWN_INPUT_H
#define XO_OWN_INPUT_H

#include "output.h"

/* Whether an output's path, which may be NULL, leads to the regular file that is open as `input`.
 */
bool xo_is_own_input(const char *path, int input);

/* Whether `input` is open on the regular file that the output will replace or is adding to. */
bool xo_is_being_written(const xo_output *out, int input);

/* Ask before reading. Gives NULL, or words that follow "is the input, and": the output would be
 * read back as it is written, or someone else has begun to read the input. */
const char *xo_why_not_replaceable(const xo_output *out, int input);

#endif
