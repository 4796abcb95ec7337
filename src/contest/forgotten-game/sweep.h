/* Generates and verifies every input of the contest's range, and compares each answer with the
 * judge's rule for whether a game exists. */
#ifndef XO_SWEEP_H
#define XO_SWEEP_H

#include "certificate.h"

enum { XO_SWEEP_LISTED = 10 };

typedef struct {
    int min_n, max_n; /* within the contest's range */
    int jobs;
    int shard, shards; /* inputs are dealt to the shards in turn; the first is 0 */
    /* xo_generate, unless a test plants a fault. */
    bool (*generate)(xo_question, const uint64_t *, xo_certificate *, xo_report *);
    /* Called on the caller's thread, with a share from 0 to 1. May be NULL. */
    void (*progress)(void *context, double share);
    void *context;
} xo_sweep_plan;

typedef struct {
    xo_question question;
    xo_report report;
} xo_sweep_failure;

typedef struct {
    /* Each input is a game, a refutation or a failure. `moves` are those of the games. */
    uint64_t inputs, games, refutations, failures, moves;
    xo_sweep_failure first[XO_SWEEP_LISTED]; /* by N, then K, then T */
    int listed;
} xo_sweep_tally;

/* False if the sweep could not be finished. A failing input is counted, and is no such fault. */
bool xo_sweep(const xo_sweep_plan *plan, xo_sweep_tally *tally, xo_report *report);

#endif
