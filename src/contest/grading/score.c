#include "score.h"

#include "evidence.h"

typedef struct {
    const xo_grading *grading;
    size_t started;
    bool timed_out[XO_MAX_SUBTASKS + 1];
} schedule;

/* After a TLE the subtask is lost, and each further test could cost seconds. */
static bool is_lost(void *context, size_t index)
{
    const schedule *job = context;
    return job->timed_out[xo_subtask_of_test(job->grading->plan.problem, index)];
}

static bool next_test(void *context, size_t *index)
{
    schedule *job = context;
    const xo_problem *problem = job->grading->plan.problem;
    while (job->started < problem->tests.count && is_lost(job, job->started))
        job->started++;
    *index = job->started;
    return job->started < problem->tests.count && ++job->started;
}

static void record_test(void *context, const xo_trial *trial)
{
    schedule *job = context;
    const xo_grading *grading = job->grading;
    grading->trials[trial->index] = *trial;
    job->timed_out[xo_subtask_of_test(grading->plan.problem, trial->index)] |=
        trial->grade == XO_TLE;
    grading->progress(grading->context, job->started, grading->plan.problem->tests.count);
}

bool xo_grade_solution(const xo_grading *grading, int jobs, xo_report *report)
{
    const xo_problem *problem = grading->plan.problem;
    for (size_t i = 0; i < problem->tests.count; i++)
        grading->trials[i] = (xo_trial){.index = i, .grade = XO_NO_GRADE};
    if (grading->plan.keep && !xo_prepare_evidence(grading->plan.keep, report))
        return false;
    schedule job = {.grading = grading};
    if (!xo_run_trials(&grading->plan, jobs,
                       (xo_trial_driver){next_test, record_test, &job, is_lost}, report))
        return false;
    xo_drop_old_evidence(&grading->plan, grading->trials, problem->tests.count);
    return true;
}

xo_tally xo_tally_subtask(const xo_problem *problem, const xo_trial *trials, int subtask)
{
    xo_tally sum = {.tests = xo_group_of(problem, subtask)};
    for (const xo_trial *trial = trials + sum.tests.first; trial < trials + sum.tests.end;
         trial++) {
        sum.counts[trial->grade]++;
        sum.seconds = trial->seconds > sum.seconds ? trial->seconds : sum.seconds;
        sum.kib = trial->kib > sum.kib ? trial->kib : sum.kib;
        if (!sum.first_failure && trial->grade != XO_AC && trial->grade != XO_NO_GRADE)
            sum.first_failure = trial;
    }
    bool passed = (size_t)sum.counts[XO_AC] == sum.tests.end - sum.tests.first;
    /* A pass-fail problem is failed by its samples too. */
    for (size_t i = 0; problem->subtask_count == 1 && i < sum.tests.first; i++)
        passed = passed && trials[i].grade == XO_AC;
    sum.score = passed ? sum.tests.points : 0;
    return sum;
}

int xo_total_score(const xo_problem *problem, const xo_trial *trials)
{
    int score = 0;
    for (int subtask = 1; subtask <= problem->subtask_count; subtask++)
        score += xo_tally_subtask(problem, trials, subtask).score;
    return score;
}

bool xo_passed_all(const xo_problem *problem, const xo_trial *trials)
{
    for (size_t i = 0; i < problem->tests.count; i++)
        if (trials[i].grade != XO_AC)
            return false;
    return true;
}
