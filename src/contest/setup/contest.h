/* A problem as a setter's options make it, or as a package has it. */
#ifndef XO_CONTEST_H
#define XO_CONTEST_H

#include "made_with.h"
#include "stored_tests.h"

enum { XO_MOST_EXTRA_FILES = 100 };

/* Starts zeroed, and must stay where it is while open. */
typedef struct {
    int index;    /* as for xo_problem_at */
    int problems; /* how often that was given */
    /* As typed, or NULL. What each may be depends on the problem, which may be named later. */
    const char *package, *max_n, *seed, *time_limit, *memory_limit, *points, *language, *name;
    const char *extra_files[XO_MOST_EXTRA_FILES];
    int extra_count;
    bool no_source;

    xo_problem problem; /* once open */
    xo_made_with record;
    xo_stored_tests stored;

    /* After a fault. */
    xo_buffer path; /* of the file at fault, or empty */
    bool misused;   /* the fault is in the options */
} xo_contest;

/* After the options are set. False if they can't work. Close it either way. */
bool xo_contest_open(xo_contest *own, xo_report *report);
void xo_contest_close(xo_contest *own);

#endif
