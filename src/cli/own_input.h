/* An output that is the command's own input may replace it only with something that holds as much.
 */
#ifndef CLI_OWN_INPUT_H
#define CLI_OWN_INPUT_H

#include "output.h"

/* Whether an output's path, which may be NULL, leads to the regular file that is open as `input`.
 */
bool is_own_input(const char *path, int input);

/* Whether `input` is open on the regular file that the output will replace or is adding to. */
bool is_being_written(const output *out, int input);

/* Each of these prints its own errors, and returns an exit status. */

/* `why` follows "is the input, and". */
int refuse_own_input(const char *path, const char *why);

/* Before reading: refuses an output that would be read back as it is written, and an input that
 * someone else has begun to read. */
int require_replaceable(const output *out, int input);

/* A record may hold what no certificate does, such as comments, variations and times. Refuses
 * unless `rewritten`, which is its games written back in its own format, has every piece of its
 * text. */
int require_all_of_record(const char *path, xo_buffer *rewritten);

#endif
