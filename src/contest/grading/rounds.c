/* Runs trials side by side until the wall clock stops one. That may be our own doing, so the rest
 * are left to finish, and those that were stopped run again, one at a time. */
#include <stdlib.h>

#include "evidence.h"
#include "pool.h"
#include "trial.h"

typedef struct {
    const xo_trial_plan *plan;
    xo_trial_driver driver;
    xo_trial *stalled; /* in order of index, with room for one from each worker */
    int stalled_count;
    bool alone;
    const xo_trial *waiting; /* to be run alone */
    bool sleeps;             /* a run was stopped even alone */
} rounds;

static void work(const void *task, size_t index, int cancel, void *result)
{
    const rounds *state = task;
    xo_run_trial(state->plan, index, state->alone, cancel, result);
}

static bool next_trial(void *context, size_t *index)
{
    rounds *state = context;
    if (!state->alone)
        return state->stalled_count == 0 && state->driver.next(state->driver.context, index);
    if (!state->waiting)
        return false;
    *index = state->waiting->index;
    state->waiting = NULL;
    return true;
}

static void set_aside(rounds *state, const xo_trial *trial)
{
    int place = state->stalled_count++;
    for (; place > 0 && state->stalled[place - 1].index > trial->index; place--)
        state->stalled[place] = state->stalled[place - 1];
    state->stalled[place] = *trial;
}

static bool take_trial(void *context, const void *result, xo_report *report)
{
    rounds *state = context;
    const xo_trial *trial = result;
    if (trial->grade == XO_NO_GRADE)
        return xo_fault(report, XO_UNREADABLE, "%s", trial->message);
    if (trial->stalled && !state->alone) {
        set_aside(state, trial);
        return true;
    }
    state->sleeps = state->sleeps || trial->stalled;
    state->driver.done(state->driver.context, trial);
    return true;
}

static bool run_round(rounds *state, int jobs, xo_report *report)
{
    xo_trial trial;
    return xo_run_pool(
        &(xo_pool_plan){work, state, &trial, sizeof trial, next_trial, take_trial, state}, jobs,
        report);
}

static bool settle(rounds *state, const xo_trial *trial, xo_report *report)
{
    const xo_trial_driver *driver = &state->driver;
    /* Each try costs seconds, so a solution that is known to sleep gets none for an idle run. */
    if (state->sleeps && !trial->was_busy) {
        driver->done(driver->context, trial);
        return true;
    }
    xo_drop_evidence(state->plan, trial->index);
    if (driver->is_moot && driver->is_moot(driver->context, trial->index))
        return true;
    state->waiting = trial;
    return run_round(state, 1, report);
}

bool xo_run_trials(const xo_trial_plan *plan, int jobs, xo_trial_driver driver, xo_report *report)
{
    rounds state = {
        .plan = plan, .driver = driver, .stalled = calloc((size_t)jobs, sizeof(xo_trial))};
    if (!state.stalled)
        return xo_out_of_memory(report);
    bool sound = true;
    do {
        state.stalled_count = 0;
        state.alone = false;
        sound = run_round(&state, jobs, report);
        state.alone = true;
        for (int i = 0; sound && i < state.stalled_count; i++)
            sound = settle(&state, &state.stalled[i], report);
    } while (sound && state.stalled_count > 0);
    free(state.stalled);
    return sound;
}
