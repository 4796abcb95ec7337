/* Runs trials in several worker processes. A worker kills all that its solution started after each
 * trial, and also when this process goes away, for whatever reason. */
#ifndef XO_TRIAL_POOL_H
#define XO_TRIAL_POOL_H

#include "trial.h"

enum { XO_MAX_JOBS = 256 };

typedef struct {
    /* Chooses the next input, or returns false to start no more. */
    bool (*next)(void *context, size_t *index);
    /* Trials end in any order. */
    void (*done)(void *context, const xo_trial *trial);
    void *context;
} xo_trial_driver;

/* False if a trial could not be run. On SIGINT, SIGTERM, SIGHUP or SIGQUIT it ends every process
 * and then lets the signal take its course. */
bool xo_run_trials(const xo_trial_plan *plan, int jobs, const xo_trial_driver *driver,
                   xo_report *report);

/* The processors that this process may use. */
int xo_core_count(void);

#endif
