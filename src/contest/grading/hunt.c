#include "hunt.h"

#include <string.h>

#include "execution.h"

/* The small and the large inputs take turns of this many seconds, or of half the time. */
enum { LONGEST_TURN = 3, LEAST_SECONDS_TO_SHRINK = 10 };

typedef struct {
    const xo_hunt_plan *plan;
    xo_hunt *found;
    size_t tried;
    xo_buffer known; /* the short inputs that shrinking has seen pass, each with a '|' round it */

    /* These are about the present pass over a list. */
    xo_input_list inputs;
    size_t next;
    double deadline;
    bool shrinking, failed, out_of_memory;
    xo_trial failure;
} hunter;

/* Asks for the next of the list, and passes over what is known to pass. */
static bool find_untried(hunter *self)
{
    const xo_stressing *stressing = self->plan->trials.problem->stressing;
    xo_buffer text = {0};
    bool exists = true;
    for (; exists; self->next++) {
        xo_buffer_clear(&text);
        xo_put_char(&text, '|');
        exists = stressing->write_smaller(self->found->input.data, self->next, &text);
        xo_put_char(&text, '|');
        if (text.failed || !strstr(xo_buffer_string(&self->known), text.data))
            break;
    }
    self->out_of_memory = self->out_of_memory || text.failed;
    xo_buffer_destroy(&text);
    return exists && !self->out_of_memory;
}

/* Inputs start in order and all that started are awaited, so the first failure is among them. */
static bool next_input(void *context, size_t *index)
{
    hunter *self = context;
    if (self->failed || self->next >= self->inputs.count || xo_clock() >= self->deadline ||
        (self->shrinking && !find_untried(self)))
        return false;
    *index = self->next++;
    return true;
}

static void remember(hunter *self, size_t index)
{
    enum { LONGEST = 64 };
    if (self->found->input.length > LONGEST)
        return;
    xo_put_char(&self->known, '|');
    self->inputs.write(self->inputs.context, index, &self->known);
    xo_put_char(&self->known, '|');
    self->out_of_memory = self->out_of_memory || self->known.failed;
}

static void record_trial(void *context, const xo_trial *trial)
{
    hunter *self = context;
    if (trial->grade != XO_AC && (!self->failed || trial->index < self->failure.index)) {
        self->failed = true;
        self->failure = *trial;
    }
    if (trial->grade == XO_AC && self->shrinking)
        remember(self, trial->index);
    self->plan->progress(self->plan->context, ++self->tried, self->shrinking);
}

/* Tries the list from `*passed` on, and advances that. A failure replaces the one found before. */
static bool run_pass(hunter *self, xo_input_list inputs, size_t *passed, double deadline,
                     xo_report *report)
{
    xo_trial_plan trials = self->plan->trials;
    self->inputs = trials.inputs = inputs;
    self->next = *passed;
    self->deadline = deadline;
    self->failed = false;
    if (!xo_run_trials(&trials, self->plan->jobs,
                       (xo_trial_driver){next_input, record_trial, self, NULL}, report))
        return false;
    *passed = self->failed ? self->failure.index : self->next;
    if (self->failed) {
        xo_buffer input = {0};
        inputs.write(inputs.context, self->failure.index, &input);
        xo_buffer_destroy(&self->found->input);
        self->found->input = input;
        self->found->failed = true;
        self->found->failure = self->failure;
    }
    return !(self->out_of_memory || self->found->input.failed) || xo_out_of_memory(report);
}

/* The problem's own tests hold its boundaries. Random inputs follow. */
static void write_large(const void *context, size_t index, xo_buffer *input)
{
    const xo_problem *problem = context;
    xo_random random = {problem->seed};
    random.state = xo_random_next(&random) ^ index;
    if (index < problem->tests.count)
        problem->tests.write(problem->tests.context, index, input);
    else
        problem->stressing->write_large(problem->max_n, &random, input);
}

static void write_smaller(const void *context, size_t index, xo_buffer *input)
{
    const hunter *self = context;
    self->plan->trials.problem->stressing->write_smaller(self->found->input.data, index, input);
}

static double earlier(double a, double b)
{
    return a < b ? a : b;
}

static bool search(hunter *self, double end, xo_report *report)
{
    const xo_hunt_plan *plan = self->plan;
    xo_hunt *found = self->found;
    xo_input_list small = plan->trials.problem->from_the_smallest;
    xo_input_list large = {SIZE_MAX, write_large, plan->trials.problem};
    if (plan->only_smallest > 0) {
        small.count = plan->only_smallest < small.count ? plan->only_smallest : small.count;
        return run_pass(self, small, &found->smallest, end, report);
    }
    double turn = earlier(LONGEST_TURN, plan->seconds / 2.0);
    bool ran = true;
    for (bool is_large = false; ran && !found->failed && xo_clock() < end; is_large = !is_large) {
        if (found->smallest == small.count && plan->trials.problem->stressing->lists_all)
            break;
        ran = run_pass(self, is_large ? large : small, is_large ? &found->large : &found->smallest,
                       earlier(xo_clock() + turn, end), report);
        found->was_large = is_large;
    }
    return ran;
}

static bool shrink(hunter *self, double end, xo_report *report)
{
    self->shrinking = true;
    do {
        size_t passed = 0;
        if (!run_pass(self, (xo_input_list){SIZE_MAX, write_smaller, self}, &passed, end, report))
            return false;
        self->found->steps += self->failed;
    } while (self->failed);
    self->found->cut_short = xo_clock() >= end;
    return true;
}

bool xo_run_hunt(const xo_hunt_plan *plan, xo_hunt *found, xo_report *report)
{
    *found = (xo_hunt){0};
    hunter self = {plan, .found = found};
    double end = xo_clock() + plan->seconds;
    bool ran = search(&self, end, report);
    /* Where every smaller input has passed already, there is nothing to shrink to. */
    bool is_least = !found->was_large && plan->trials.problem->stressing->lists_all;
    if (ran && found->failed && !is_least && plan->only_smallest == 0) {
        double least = xo_clock() + LEAST_SECONDS_TO_SHRINK;
        ran = shrink(&self, end > least ? end : least, report);
    }
    xo_buffer_destroy(&self.known);
    return ran;
}
