/* Finds the board of every game of an archive. */
#ifndef XO_PSEUDOLOSOVIA_REPLAY_H
#define XO_PSEUDOLOSOVIA_REPLAY_H

#include "pseudolosovia_memory.h"
#include "pseudolosovia_rules.h"

bool xo_archive_in_limits(xo_archive archive);

/* Fills the memory's `boards`, `games_before` and `periods`. A match's later games repeat with its
 * period, which is 0 if none was found. Nothing relies on a period being right. */
void xo_replay_archive(xo_archive archive, xo_torus torus, xo_audit_memory memory);

#endif
