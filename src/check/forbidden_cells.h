/* The cells where X's move would be a foul, as the verifier rules. */
#ifndef XO_FORBIDDEN_CELLS_H
#define XO_FORBIDDEN_CELLS_H

#include "certificate.h"

/* Fills `forbidden` afresh, if it is a game whose rule has fouls. The position is that after
 * `played` moves, which must be on free cells, or the board if that has no order. The report is
 * written only for a fault. */
bool xo_list_forbidden(xo_certificate *certificate, int played, xo_report *report);

#endif
