#include "sweep.h"

#include <pthread.h>
#include <string.h>

#include "answer_check.h"
#include "certify.h"
#include "pool.h"

/* The threads take one N and K at a time, from the largest down, so that they end together. */
typedef struct {
    const xo_sweep_plan *plan;
    pthread_mutex_t lock; /* for all that follows */
    int n, k;             /* the next to take */
    double work_done, work;
    xo_sweep_tally *tally;
    xo_report *report;
    bool broken;
} sweep;

/* In proportion to the moves of all the games for one N and K. */
static double work_of(int n)
{
    return (double)n * n * n * n;
}

static long rank_of(xo_question q)
{
    return ((long)q.rows * 101 + q.k) * 10001 + q.t;
}

static void list_failure(xo_sweep_tally *tally, const xo_sweep_failure *failure)
{
    int place = tally->listed;
    tally->listed += tally->listed < XO_SWEEP_LISTED;
    for (; place > 0 && rank_of(tally->first[place - 1].question) > rank_of(failure->question);
         place--)
        if (place < XO_SWEEP_LISTED)
            tally->first[place] = tally->first[place - 1];
    if (place < XO_SWEEP_LISTED)
        tally->first[place] = *failure;
}

static bool check_input(const xo_sweep_plan *plan, xo_memory *memory, xo_question q,
                        xo_sweep_tally *tally, xo_report *report)
{
    xo_certificate answer;
    bool holds = plan->generate(q, NULL, &answer, report) &&
                 xo_check_generated(memory, q, (xo_game_options){0}, &answer.claim, report);
    bool is_game = answer.claim.kind == XO_GAME;
    if (holds && is_game != xo_game_exists(q.rows, q.k, q.t))
        holds = xo_fault(report, XO_WRONG_RESULT, "the judge's rule denies a verified %s",
                         xo_kind_name((int)answer.claim.kind));
    tally->inputs++;
    tally->games += holds && is_game;
    tally->refutations += holds && !is_game;
    tally->moves += holds && is_game ? answer.claim.game.move_count : 0;
    tally->failures += !holds;
    if (!holds)
        list_failure(tally, &(xo_sweep_failure){q, *report});
    xo_certificate_destroy(&answer);
    return report->verdict != XO_FAILED;
}

static bool check_each_t(const xo_sweep_plan *plan, int n, int k, xo_sweep_tally *tally,
                         xo_report *report)
{
    long earlier = (long)(k - 2) * n * n;
    for (long smaller = plan->min_n; smaller < n; smaller++)
        earlier += (smaller - 1) * smaller * smaller;
    int skipped = (int)((plan->shard + plan->shards - earlier % plan->shards) % plan->shards);
    xo_memory memory = {0};
    bool finished = true;
    for (int t = 1 + skipped; finished && t <= n * n; t += plan->shards)
        finished = check_input(plan, &memory, (xo_question){n, n, k, t}, tally, report);
    xo_memory_destroy(&memory);
    return finished;
}

static void add_tally(xo_sweep_tally *total, const xo_sweep_tally *part)
{
    total->inputs += part->inputs;
    total->games += part->games;
    total->refutations += part->refutations;
    total->failures += part->failures;
    total->moves += part->moves;
    for (int i = 0; i < part->listed; i++)
        list_failure(total, &part->first[i]);
}

static void work(sweep *self, bool shows_progress)
{
    pthread_mutex_lock(&self->lock);
    while (!self->broken && self->n >= self->plan->min_n) {
        int n = self->n, k = self->k;
        self->n = k > 2 ? n : n - 1;
        self->k = k > 2 ? k - 1 : n - 1;
        pthread_mutex_unlock(&self->lock);
        xo_sweep_tally part = {0};
        xo_report report;
        bool finished = check_each_t(self->plan, n, k, &part, &report);
        pthread_mutex_lock(&self->lock);
        add_tally(self->tally, &part);
        self->work_done += work_of(n);
        self->broken = self->broken || !finished;
        if (!finished)
            *self->report = report;
        if (shows_progress)
            self->plan->progress(self->plan->context, self->work_done / self->work);
    }
    pthread_mutex_unlock(&self->lock);
}

static void *run_thread(void *self)
{
    work(self, false);
    return NULL;
}

bool xo_sweep(const xo_sweep_plan *plan, xo_sweep_tally *tally, xo_report *report)
{
    memset(tally, 0, sizeof *tally);
    sweep self = {plan,           PTHREAD_MUTEX_INITIALIZER, plan->max_n, plan->max_n,
                  .tally = tally, .report = report};
    for (int n = plan->min_n; n <= plan->max_n; n++)
        self.work += (n - 1) * work_of(n);
    /* If the system allows fewer threads, those do all the work. */
    pthread_t threads[XO_MAX_JOBS];
    int started = 0;
    while (started + 1 < plan->jobs && started < XO_MAX_JOBS &&
           pthread_create(&threads[started], NULL, run_thread, &self) == 0)
        started++;
    work(&self, plan->progress != NULL);
    while (started > 0)
        pthread_join(threads[--started], NULL);
    pthread_mutex_destroy(&self.lock);
    return !self.broken;
}
