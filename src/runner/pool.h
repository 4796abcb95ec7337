/* Does numbered jobs in several worker processes. A worker outlives whatever ends this process, so
 * that it can kill all that its job started. */
#ifndef XO_POOL_H
#define XO_POOL_H

#include <signal.h>

#include "report.h"

enum { XO_MAX_JOBS = 256 };

typedef struct {
    /* Runs in a worker, and fills in the result, which holds no pointer. `cancel` is as in
     * xo_execution_plan. */
    void (*work)(const void *task, size_t index, int cancel, void *result);
    const void *task;
    void *result;
    size_t result_size;

    /* Chooses the next job, or returns false to start no more. */
    bool (*next)(void *context, size_t *index);
    /* Jobs end in any order. False, with a report, ends them all. May be NULL. */
    bool (*done)(void *context, const void *result, xo_report *report);
    void *context;
} xo_pool_plan;

/* On SIGINT, SIGTERM, SIGHUP or SIGQUIT it ends every process and then lets the signal take its
 * course. */
bool xo_run_pool(const xo_pool_plan *plan, int jobs, xo_report *report);

/* Does one job in a worker, for the sake of that clean-up, and gives the number that it returns.
 * The job must flush what it prints. */
bool xo_run_alone(int (*job)(const void *task, int cancel), const void *task, int *result,
                  xo_report *report);

/* For a caller that has something of its own to clean up. Between these two, such a signal only
 * makes pools fail; it takes its course in the second. They may nest. */
enum { XO_DEFERRED_SIGNALS = 5 };
typedef struct {
    struct sigaction before[XO_DEFERRED_SIGNALS];
} xo_deferral;
void xo_defer_signals(xo_deferral *deferral);
void xo_resume_signals(const xo_deferral *deferral);

/* True if the signal did not end us after all, as in a shell's background job. */
bool xo_signal_was_caught(void);

/* The processors that this process may use. */
int xo_core_count(void);

#endif
