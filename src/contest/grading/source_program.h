/* `--source`: one file, built as a class's submission would be. */
#ifndef XO_SOURCE_PROGRAM_H
#define XO_SOURCE_PROGRAM_H

#include "compile.h"
#include "pool.h"

/* Must stay where it is while open. */
typedef struct {
    xo_project project;
    xo_build build;
    xo_deferral deferral;
} xo_source_program;

/* If it is built, `runs` is changed to run it. Otherwise `build` has the compiler's message, or the
 * fault. Close it either way. */
xo_build_status xo_source_program_open(xo_source_program *self, const char *path, int seconds,
                                       xo_trial_plan *runs);
void xo_source_program_close(xo_source_program *self);

#endif
