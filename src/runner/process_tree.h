/* Everything that this process has started, however it forked. This needs Linux's /proc; elsewhere
 * only the solution's own process group can be reached. */
#ifndef XO_PROCESS_TREE_H
#define XO_PROCESS_TREE_H

#include <sys/resource.h>

typedef struct {
    double seconds; /* of CPU */
    long kib;       /* resident */
    int processes;
} xo_usage;

/* From now on, orphans among our descendants become our children, and so can't slip away. */
void xo_adopt_orphans(void);

xo_usage xo_measure_descendants(void);

/* Adds a reaped child's time to the total, and its memory to the peak. */
void xo_add_usage(xo_usage *total, const struct rusage *child);

/* Kills and reaps until we have no child. */
void xo_kill_descendants(xo_usage *total);

#endif
