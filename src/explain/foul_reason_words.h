#ifndef XO_FOUL_REASON_WORDS_H
#define XO_FOUL_REASON_WORDS_H

#include "buffer.h"
#include "cell_names.h"
#include "foul_reasons.h"

/* An outline: a sentence on each line, after one tab for each level. A move that isn't played, such
 * as a forbidden block, "would be" a foul. */
void xo_put_foul_reasons(xo_buffer *out, const xo_foul_reasons *reasons, bool is_played,
                         xo_naming naming);

#endif
