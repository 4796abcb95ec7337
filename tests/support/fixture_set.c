#include "fixture_set.h"

#include <stdio.h>

#include "claim_check.h"
#include "suite.h"

static void *copy_of(const void *bytes, size_t size)
{
    void *copy = malloc(size + 1);
    if (!copy)
        abort();
    return memcpy(copy, bytes, size);
}

static bool keep_game(void *context, const xo_certificate *certificate, xo_report *report)
{
    fixture_set *set = context;
    const xo_game *game = &certificate->claim.game;
    REQUIRE(set->count < MOST_FIXTURES, "too many games");
    fixture *kept = &set->games[set->count++];
    snprintf(kept->name, sizeof kept->name, "%s", xo_meta_find(certificate, "case"));
    kept->game = *game;
    kept->game.board = copy_of(game->board, xo_cell_count(game->rows, game->cols));
    kept->game.moves = copy_of(game->moves, game->move_count * sizeof *game->moves);
    return xo_check_one(&certificate->claim, report);
}

static bool keep_counts(void *context, const xo_case_counts *counts, xo_report *report)
{
    (void)report;
    fixture_set *set = context;
    REQUIRE(set->case_count < MOST_CASES, "too many cases");
    set->cases[set->case_count++] = *counts;
    return true;
}

fixture_set *fixture_set_make(xo_variant variant, uint64_t seed)
{
    fixture_set *set = calloc(1, sizeof *set);
    if (!set)
        abort();
    xo_report report;
    REQUIRE(
        xo_make_fixtures(variant, seed, (xo_fixture_sink){keep_game, keep_counts, set}, &report),
        "%dx%d, K = %d: %s", variant.rows, variant.cols, variant.k, report.message);
    return set;
}

void fixture_set_free(fixture_set *set)
{
    for (int i = 0; i < set->count; i++) {
        free(set->games[i].game.board);
        free(set->games[i].game.moves);
    }
    free(set);
}
