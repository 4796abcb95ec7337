/* Tests somebody's referee: sends it the fixtures, the illegal games and then random ones. */
#ifndef XO_REFEREE_TEST_H
#define XO_REFEREE_TEST_H

#include "failures.h"

typedef struct {
    xo_variant variant; /* within the limits, and its rule fits its K */
    uint64_t seed;
    int random_games;
    bool legal_only;
    char *const *command;
    int cancel; /* as in xo_execution_plan, for this belongs in a pool's worker */
    void (*progress)(void *context, const xo_referee_results *so_far);
    void *context;
} xo_referee_test;

/* False if the command can't be started, or the fault is ours. Destroy the results in either case.
 */
bool xo_test_referee(const xo_referee_test *plan, xo_referee_results *results, xo_report *fault);
void xo_referee_results_destroy(xo_referee_results *results);

#endif
