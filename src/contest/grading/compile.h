/* Builds a program from a project, with each tool under limits as a solution is run. */
#ifndef XO_COMPILE_H
#define XO_COMPILE_H

#include "project.h"
#include "trial.h"

typedef enum {
    XO_BUILD_FAULT,  /* ours, or the machine's: see `fault` */
    XO_BUILD_FAILED, /* the source's: see `message` */
    XO_NO_PROGRAM,   /* the file is a helper */
    XO_BUILT
} xo_build_status;

enum { XO_USUAL_COMPILE_SECONDS = 30, XO_COMPILER_MESSAGE_ROOM = 2048 };

/* The caller sets the first four, and zeroes the rest. Must stay where it is. */
typedef struct {
    xo_project *project;
    size_t main; /* the file to start from */
    xo_trial_plan
        runs;    /* its command is a sandbox, or has no words. Once built, it runs the program */
    int seconds; /* for each tool */

    char folder[PATH_MAX]; /* empty at first, and gets all that the program needs to run */
    xo_buffer run_words;
    char **run_list;
    xo_program program;
    char message[XO_COMPILER_MESSAGE_ROOM]; /* the start of the compiler's, in lines of any bytes */
    xo_report fault;
} xo_build;

/* Close the build whatever this returns, and defer signals until then. */
xo_build_status xo_build_open(xo_build *build);
void xo_build_close(xo_build *build);

/* For a program that never got as far as an answer. False, with a fault, if the simplest program
 * in its language doesn't either. */
bool xo_language_runs(xo_build *build);

/* For the languages. */

/* Runs and destroys the words. If `is_program` is given, it is asked about the tool's output. */
xo_build_status xo_run_tool(xo_build *build, const char *folder, xo_buffer *words,
                            bool (*is_program)(const char *output));
/* Puts each of the words that spaces separate. */
void xo_put_words(xo_buffer *words, const char *line);
/* The name of a file's copy. */
const char *xo_copy_name(const xo_project *project, size_t index);

#endif
