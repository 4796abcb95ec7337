#include "referee_test.h"

#include <stdlib.h>

#include "examiner.h"
#include "fixtures.h"
#include "random_games.h"

typedef struct {
    const xo_referee_test *plan;
    xo_examiner examiner;
    bool ends_illegally; /* each of the present games */
    size_t *sent;        /* counts them */
} run;

/* The verifier gives the expected words, and the maker of the game is believed in nothing. */
static bool send_game(run *self, xo_cell *moves, int count, const char *name)
{
    xo_examiner *examiner = &self->examiner;
    xo_ruling game;
    if (!xo_rule_on(&examiner->memory, self->plan->variant, moves, count, &game)) {
        examiner->fault = game.report;
        examiner->has_fault = true;
    } else if (game.finding.game.played != count - self->ends_illegally) {
        examiner->has_fault =
            !xo_fault(&examiner->fault, XO_INTERNAL_ERROR,
                      "our own game, %s, is not what it should be: %s", name, game.report.message);
    }
    if (examiner->has_fault)
        return false;
    ++*self->sent;
    self->plan->progress(self->plan->context, examiner->results);
    return xo_examine(examiner, &game, name);
}

static bool take_fixture(void *context, const xo_certificate *fixture, xo_report *report)
{
    (void)report;
    const xo_game *game = &fixture->claim.game;
    return game->move_count == 0 ||
           send_game(context, game->moves, (int)game->move_count, xo_meta_find(fixture, "case"));
}

static bool ignore_counts(void *context, const xo_case_counts *counts, xo_report *report)
{
    (void)context, (void)counts, (void)report;
    return true;
}

static bool send_random_games(run *self, xo_report *fault)
{
    xo_play play;
    xo_random random = {self->plan->seed};
    xo_cell moves[XO_MOST_RANDOM_MOVES];
    bool going = xo_play_init(&play, self->plan->variant) || xo_out_of_memory(fault);
    for (int i = 0; going && i < self->plan->random_games; i++)
        going = send_game(self, moves, xo_make_random_game(&play, &random, moves), "random");
    xo_play_destroy(&play);
    return going;
}

static bool send_all(run *self, xo_referee_results *results, xo_report *fault)
{
    const xo_referee_test *plan = self->plan;
    xo_fixture_sink sink = {take_fixture, ignore_counts, self};
    self->sent = &results->fixtures;
    if (!xo_make_fixtures(plan->variant, plan->seed, sink, fault))
        return false;
    self->sent = &results->illegal_games;
    self->ends_illegally = true;
    if (!plan->legal_only && !xo_make_illegal_fixtures(plan->variant, plan->seed, sink, fault))
        return false;
    self->sent = &results->random_games;
    self->ends_illegally = false;
    return send_random_games(self, fault);
}

bool xo_test_referee(const xo_referee_test *plan, xo_referee_results *results, xo_report *fault)
{
    *results = (xo_referee_results){.variant = plan->variant};
    run self = {plan, .examiner = {.results = results, .command = plan->command}};
    bool ran = xo_dialogue_start(&self.examiner.dialogue, plan->command, plan->cancel, fault) &&
               (send_all(&self, results, fault) || results->stopped);
    if (self.examiner.has_fault)
        *fault = self.examiner.fault;
    xo_examiner_destroy(&self.examiner);
    return ran && !self.examiner.has_fault;
}

void xo_referee_results_destroy(xo_referee_results *results)
{
    for (int i = 0; i < results->count; i++) {
        free(results->failures[i].moves);
        xo_buffer_destroy(&results->failures[i].got);
        xo_buffer_destroy(&results->failures[i].message);
    }
}
