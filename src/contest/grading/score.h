/* Grades a solution on a problem's tests, and scores it by subtask. */
#ifndef XO_SCORE_H
#define XO_SCORE_H

#include "trial.h"

typedef struct {
    xo_trial_plan plan; /* whose inputs are the problem's tests */
    xo_trial *trials;   /* room for one for each test */
    void (*progress)(void *context, size_t started, size_t tests);
    void *context;
} xo_grading;

/* A test that is not run gets XO_NO_GRADE. False if a trial could not be run. */
bool xo_grade_solution(const xo_grading *grading, int jobs, xo_report *report);

typedef struct {
    xo_test_group tests;
    int counts[XO_GRADES + 1];
    const xo_trial *first_failure;
    double seconds;
    long kib;
    int score;
} xo_tally;

/* Subtask 0 is the samples. */
xo_tally xo_tally_subtask(const xo_problem *problem, const xo_trial *trials, int subtask);
int xo_total_score(const xo_problem *problem, const xo_trial *trials);
bool xo_passed_all(const xo_problem *problem, const xo_trial *trials);

#endif
