/* Replays every game of an archive, checks that it is consistent, and then checks lookups. */
#ifndef XO_PSEUDOLOSOVIA_AUDIT_H
#define XO_PSEUDOLOSOVIA_AUDIT_H

#include "pseudolosovia_rules.h"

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

/* Boards that are shifts of each other. */
typedef struct {
    xo_bits least;  /* of their shifts */
    uint32_t first; /* the first game with such a board, from 0 through the whole archive */
    uint32_t next;  /* the next class in its bucket, from 1, or 0 */
} xo_board_class;

/* Primes. There are so few classes that no archive can crowd a bucket; a test counts them. */
enum { XO_FEW_BUCKETS = 4093, XO_MANY_BUCKETS = 262139 };

/* It may hold anything. */
typedef struct {
    size_t games, matches;   /* the most that there is room for */
    xo_bits *boards;         /* for each game */
    uint32_t *games_before;  /* for each match */
    xo_board_class *classes; /* for each game, or XO_MAX_CLASSES if that is less */
    uint32_t *buckets;       /* XO_MANY_BUCKETS */
} xo_audit_memory;

typedef struct {
    const xo_archive *archive;
    xo_audit_memory memory;
    xo_torus torus;
    uint32_t bucket_count, class_count;
    bool consistent;
} xo_audit;

/* Holds if the archive is consistent. The archive and the memory outlive the audit. */
xo_audit_finding xo_audit_archive(xo_audit *audit, const xo_archive *archive,
                                  xo_audit_memory memory);

/* Holds if the archive did, and each lookup has a right answer with a right witness. */
xo_audit_finding xo_audit_lookups(const xo_audit *audit, const xo_lookup *lookups, size_t count);

/* Both steps, for an archive with its own lookups. */
xo_audit_finding xo_audit_all(const xo_archive *archive, xo_audit_memory memory);

/* The right answer for a board, with the first game that shows it. The archive has held. */
xo_lookup xo_audit_find(const xo_audit *audit, xo_bits board);

#endif
