/* Everything that this process has started, however it forked. This needs Linux's /proc; elsewhere
 * only the solution's own process group can be reached. */
#ifndef XO_PROCESS_TREE_H
#define XO_PROCESS_TREE_H

#include <stdbool.h>
#include <sys/resource.h>

enum { XO_MAX_PROCESSES = 256 };

typedef struct {
    double seconds; /* of CPU */
    long kib;       /* resident */
    int processes;
} xo_usage;

/* From now on, orphans among our descendants become our children, and so can't slip away. */
void xo_adopt_orphans(void);

/* What the samples of one run have seen. A process whose parent ignores SIGCHLD is reaped by
 * nobody, and the kernel forgets its time, so we remember each one's. Starts zeroed. */
typedef struct {
    struct {
        long id, ticks;
        long long started;
    } living[XO_MAX_PROCESSES];
    int count;
    long ticks;     /* of all that were ever seen */
    bool wants_cpu; /* one ran since the sample before, or is waiting for a processor */
} xo_process_samples;

/* The living descendants, with the time of the children that they have waited for. */
xo_usage xo_measure_descendants(xo_process_samples *samples);
double xo_sampled_seconds(const xo_process_samples *samples);

/* Adds a reaped child's time to the total, and its memory to the peak. */
void xo_add_usage(xo_usage *total, const struct rusage *child);

/* Kills and reaps until we have no child. */
void xo_kill_descendants(xo_usage *total);

#endif
