/* What a certificate must keep from one run to the next. */
#ifndef XO_OUTCOME_H
#define XO_OUTCOME_H

#include "buffer.h"

/* Not every report tells these, so they are compared only where both outcomes do. */
typedef enum {
    XO_DETAIL_GRAVITY,
    XO_DETAIL_FOUL,
    XO_DETAIL_RECORDED,
    XO_DETAIL_DIGEST,
    XO_DETAILS
} xo_detail;

typedef struct {
    xo_verdict verdict;
    const char *code, *kind, *result; /* static, and "" if absent */
    long move;                        /* T if it is verified, or else the move at fault, or 0 */
    long k;                           /* 0 if it is not told */
    const char *details[XO_DETAILS];  /* "" if there is none, and NULL if it is not told */
} xo_outcome;

bool xo_is_same_outcome(const xo_outcome *one, const xo_outcome *other);

/* Such as "rejected game, early-line, result X, move 13". K and the details are added where they
 * differ from those of `other`. */
void xo_put_outcome(xo_buffer *out, const xo_outcome *outcome, const xo_outcome *other);

#endif
