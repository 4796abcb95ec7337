/* Answers lookups in an archive, fast. It is not trusted: the verifier's audit checks it. */
#ifndef XO_MATCHER_H
#define XO_MATCHER_H

#include "batch.h"

typedef struct xo_matcher xo_matcher;

/* NULL if memory runs out. One matcher serves any number of archives, one after another. */
xo_matcher *xo_matcher_create(void);
void xo_matcher_destroy(xo_matcher *matcher);

typedef enum {
    XO_MATCHER_OUT_OF_MEMORY,
    XO_MATCHER_CONTRADICTED,
    XO_MATCHER_LOADED
} xo_matcher_outcome;
xo_matcher_outcome xo_matcher_load(xo_matcher *matcher, const xo_archive *archive,
                                   xo_contradiction *pair);

/* Fills in each lookup from its board. The witness is the first game that serves. */
void xo_matcher_answer(const xo_matcher *matcher, xo_lookup *lookups, size_t count);

#endif
