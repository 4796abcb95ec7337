#ifndef XO_RENJU_WORDS_H
#define XO_RENJU_WORDS_H

#include "cell_names.h"
#include "message.h"
#include "renju.h"

/* "overline", "double-four" or "double-three", or NULL for a move that is no foul. */
const char *xo_foul_name(xo_renju_kind kind);

/* Adds, for example, "a double three, (8,7) to (8,9) and (7,8) to (9,8)". */
void xo_add_foul(xo_report *report, const xo_renju_move *foul, xo_naming naming);

#endif
