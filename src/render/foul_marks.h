#ifndef XO_FOUL_MARKS_H
#define XO_FOUL_MARKS_H

#include "cell_names.h"
#include "foul_reasons.h"
#include "marks.h"

/* Adds the reasons' shapes, their extensions and their words. The lines of a foul itself are left
 * to the caller, who has them from the verifier. */
void xo_mark_foul_reasons(xo_marks *marks, const xo_foul_reasons *reasons, bool is_played,
                          xo_naming naming);

#endif
