/* A contestant's answers to Pseudolosovia's queries, which come with no witness. */
#ifndef XO_PSEUDOLOSOVIA_MARKS_H
#define XO_PSEUDOLOSOVIA_MARKS_H

#include "pseudolosovia_audit.h"

typedef struct {
    bool known;
    int32_t verdict;
} xo_reply;

/* Starts zeroed. */
typedef struct {
    uint64_t right;
} xo_marks;

typedef struct {
    bool right;
    xo_lookup truth; /* the right answer */
} xo_mark;

/* Says whether the reply is right, and counts it if so. The archive has held. */
xo_mark xo_mark_reply(xo_marks *marks, xo_audit audit, xo_bits board, xo_reply reply);

/* Holds if there is a right reply for each of the input's queries. */
xo_audit_code xo_check_marks(const xo_marks *marks, uint64_t queries);

#endif
