/* Replays every game of an archive, checks that it is consistent, and then checks lookups. */
#ifndef XO_PSEUDOLOSOVIA_AUDIT_H
#define XO_PSEUDOLOSOVIA_AUDIT_H

#include "certificate.h"
#include "pseudolosovia_rules.h"

typedef struct {
    xo_bits least;  /* the least shift of its boards */
    uint32_t first; /* the first game in it, from 1 through the whole archive; 0 in an empty slot */
} xo_board_class;

typedef struct {
    const xo_certificate *archive;
    xo_torus torus;
    xo_bits *boards;         /* of each game, in the order of archive->verdicts */
    uint32_t *games_before;  /* for each match */
    xo_board_class *classes; /* a hash table, never more than half full */
    size_t class_slots;
} xo_audit;

/* The archive's values are in the ranges that its readers enforce, and it outlives the audit. False
 * for a contradiction, or out of memory. Destroy the audit in either case. */
bool xo_audit_init(xo_audit *audit, const xo_certificate *archive, xo_report *report);
void xo_audit_destroy(xo_audit *audit);

/* The right answer for a board, with the first game that shows it. */
xo_lookup xo_audit_find(const xo_audit *audit, xo_bits board);

/* `first_number` is what to call the first of them. The report is written only for a fault. */
bool xo_audit_lookups(const xo_audit *audit, const xo_lookup *lookups, size_t count,
                      size_t first_number, xo_report *report);

/* A whole certificate. */
bool xo_check_matches(const xo_certificate *archive, xo_report *report);

#endif
