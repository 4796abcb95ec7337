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

typedef struct {
    const xo_problem *problem;
    xo_input_list inputs;
    char *const *command;
} xo_trial_plan;

/* Holds no pointer, since it is sent from one process to another. */
typedef struct {
    size_t index;
    xo_grade grade; /* XO_NO_GRADE if the fault is ours or the command's; see the message */
    double seconds;
    long kib;
    char message[800];
    size_t output_length;
    char output[12 * 1024]; /* its start: enough for a full board, with '?' for each zero byte */
} xo_trial;

typedef struct {
    /* Chooses the next input, or returns false to start no more. */
    bool (*next)(void *context, size_t *index);
    /* Trials end in any order. */
    void (*done)(void *context, const xo_trial *trial);
    void *context;
} xo_trial_driver;

/* False if a trial could not be run. Signals are handled as by xo_run_pool. */
bool xo_run_trials(const xo_trial_plan *plan, int jobs, xo_trial_driver driver, xo_report *report);

#endif
