/* Runs a solution once, under limits. This changes how the process handles SIGCHLD and reaps every
 * child, so it belongs in a process of its own. */
#ifndef XO_EXECUTION_H
#define XO_EXECUTION_H

#include "buffer.h"
#include "crash_text.h"
#include "process_tree.h"

typedef enum {
    XO_ENDED, /* by itself: see `status` */
    XO_TOO_MUCH_CPU,
    XO_TOO_LONG,
    XO_TOO_MUCH_MEMORY,
    XO_TOO_MUCH_OUTPUT,
    XO_TOO_MANY_PROCESSES,
    XO_CANCELLED
} xo_halt;

typedef struct {
    char *const *command;
    const char *folder; /* to run in, or NULL for ours */
    int input;          /* the descriptor of a file, at its start */
    int cancel;         /* a descriptor: once it can be read, or is closed, the run is cancelled */
    double cpu_seconds, wall_seconds;
    long kib; /* of memory, all of which may be stack */
    size_t output_bytes;
    bool errors_are_output; /* as with 2>&1 */
    double queue_seconds;   /* how much longer it may take, while it wants a processor */
} xo_execution_plan;

typedef struct {
    xo_halt halt;
    int status; /* as from waitpid */
    xo_usage usage;
    bool was_busy; /* it wanted a processor for most of its time */
    xo_buffer output;
    char crash_text[XO_CRASH_TEXT_ROOM];
} xo_execution;

/* False if the command could not be started. The caller destroys `output` in either case. */
bool xo_execute(const xo_execution_plan *plan, xo_execution *run, xo_report *report);

/* Seconds since some fixed moment. */
double xo_clock(void);

#endif
