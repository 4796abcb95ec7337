/* Replays every game of an archive, checks that it is consistent, and then checks lookups. */
#ifndef XO_PSEUDOLOSOVIA_AUDIT_H
#define XO_PSEUDOLOSOVIA_AUDIT_H

#include "pseudolosovia_classes.h"

typedef enum {
    XO_AUDIT_UNCHECKED, /* it is outside the limits, the memory is too small, or answers are missing
                         */
    XO_AUDIT_HOLDS,
    XO_AUDIT_CONTRADICTION,
    XO_AUDIT_MISSED, /* a board is called unknown, and a game shifts onto it */
    XO_AUDIT_NO_SUCH_GAME,
    XO_AUDIT_BAD_SHIFT,
    XO_AUDIT_WRONG_BOARD,
    XO_AUDIT_WRONG_VERDICT
} xo_audit_code;

typedef struct {
    xo_audit_code code;
    size_t lookup;   /* at fault, from 1 among those given, or 0 */
    xo_lookup truth; /* what the replay gives in its place */
    xo_contradiction contradiction;
} xo_audit_finding;

/* The part of a finding that is about one lookup. */
typedef struct {
    xo_audit_code code;
    xo_lookup truth;
} xo_lookup_check;

typedef struct {
    xo_audit_finding
        finding; /* holds if the archive is consistent, and only then is the rest set */
    xo_archive archive;
    xo_audit_memory memory;
    xo_torus torus;
    xo_classes sorted;
} xo_audit;

/* The archive's matches and verdicts, and the memory, outlive the audit. */
xo_audit xo_audit_archive(xo_archive archive, xo_audit_memory memory);

/* Holds if the archive did, and each lookup has a right answer with a right witness. */
xo_audit_finding xo_audit_lookups(xo_audit audit, const xo_lookup *lookups, size_t count);

/* Both steps, for an archive with its own lookups. */
xo_audit_finding xo_audit_all(const xo_archive *archive, xo_audit_memory memory);

/* The right answer for a board, with the first game that shows it. The archive has held. */
xo_lookup xo_audit_find(xo_audit audit, xo_bits board);

#endif
