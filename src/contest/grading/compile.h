/* Compiles a submission, under limits as a solution is run. */
#ifndef XO_COMPILE_H
#define XO_COMPILE_H

#include "buffer.h"
#include "languages.h"

typedef struct {
    const xo_language *language;
    const xo_buffer *source;
    const char *folder;   /* empty, and gets the program */
    char *const *sandbox; /* words for the front of the command, as for xo_move_command */
    int seconds;
} xo_compile_plan;

typedef struct {
    bool compiled;
    char message[2048]; /* if not: the start of the compiler's own, in lines of any bytes */
} xo_compilation;

/* False if the fault is not the source's: the compiler is missing, or fails on a sound program too.
 * Signals are handled as by xo_run_pool. */
bool xo_compile(const xo_compile_plan *plan, xo_compilation *result, xo_report *report);

#endif
