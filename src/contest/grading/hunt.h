/* Looks for an input that a solution gets wrong, and shrinks it. */
#ifndef XO_HUNT_H
#define XO_HUNT_H

#include "trial.h"

typedef struct {
    xo_trial_plan trials; /* with no inputs */
    int jobs, seconds;
    size_t only_smallest; /* how many to try, or 0 to try large ones too, and to shrink */
    void (*progress)(void *context, size_t tried, bool shrinking);
    void *context;
} xo_hunt_plan;

typedef struct {
    size_t smallest, large; /* how many of each kind passed */
    bool failed;
    xo_trial failure;
    xo_buffer input; /* the failure's */
    bool was_large;  /* before it was shrunk */
    size_t steps;    /* of shrinking */
    bool cut_short;  /* the time for shrinking ran out */
} xo_hunt;

/* False if a trial could not be run. The caller destroys `input` in either case. */
bool xo_run_hunt(const xo_hunt_plan *plan, xo_hunt *found, xo_report *report);

#endif
