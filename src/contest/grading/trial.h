/* One input: make it, run the solution on it, and judge the output. */
#ifndef XO_TRIAL_H
#define XO_TRIAL_H

#include "problem.h"

typedef enum {
    XO_AC,
    XO_WA,
    XO_PE,
    XO_TLE,
    XO_MLE,
    XO_RE,
    XO_GRADES,
    XO_NO_GRADE = XO_GRADES
} xo_grade;
extern const char *const xo_grade_names[];

/* Files that are copied into each run's folder, and the command that runs them there. */
typedef struct {
    const char *folder;
    char *const *command;
} xo_program;

typedef struct {
    const xo_problem *problem;
    xo_input_list inputs;
    char *const *command;
    bool scratch;              /* each run gets a working folder of its own: see xo_move_command */
    const xo_program *program; /* or NULL. It needs `scratch`, and `command` goes in front of it */
    const char *keep;          /* a folder for the files of each failing trial, or NULL */
} xo_trial_plan;

/* Holds no pointer, since it is sent from one process to another. */
typedef struct {
    size_t index;
    xo_grade grade; /* XO_NO_GRADE if the fault is ours or the command's; see the message */
    double seconds;
    long kib;
    bool stalled, was_busy; /* the wall clock stopped it; it mostly wanted a processor */
    char message[800];
    size_t output_length;
    char output[12 * 1024]; /* its start: enough for a full board, with '?' for each zero byte */
    char picture[3 * 1024]; /* after WA, the problem's drawing of the whole output, or "" */
} xo_trial;

/* The solution ended by itself and within the limits, so its output was looked at. */
static inline bool xo_was_judged(const xo_trial *trial)
{
    return trial->grade == XO_AC || trial->grade == XO_WA || trial->grade == XO_PE;
}

/* Fills in the trial. It belongs in a pool's worker, as xo_execute does. A `patient` run gets more
 * of the wall clock, for as long as it is kept waiting for a processor. */
void xo_run_trial(const xo_trial_plan *plan, size_t index, bool patient, int cancel,
                  xo_trial *trial);

typedef struct {
    /* Chooses the next input, or returns false to start no more. */
    bool (*next)(void *context, size_t *index);
    /* Trials end in any order. */
    void (*done)(void *context, const xo_trial *trial);
    void *context;
    /* May be NULL. True drops a trial that was to be tried again, with no call of `done`. */
    bool (*is_moot)(void *context, size_t index);
} xo_trial_driver;

/* A run that the wall clock stops is tried again alone, and `done` sees only the second. False if a
 * trial could not be run. Signals are handled as by xo_run_pool. */
bool xo_run_trials(const xo_trial_plan *plan, int jobs, xo_trial_driver driver, xo_report *report);

#endif
