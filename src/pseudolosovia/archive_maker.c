#include "archive_maker.h"

#include <stdlib.h>

#include "matcher.h"

xo_match xo_draw_match(int cells, uint32_t games, xo_random *random)
{
    xo_match match = {.games = games};
    for (int player = 0; player < 2; player++) {
        match.players[player].x = (uint8_t)xo_random_below(random, cells);
        match.players[player].a = (uint8_t)xo_random_below(random, cells);
        match.players[player].c = (uint8_t)xo_random_below(random, cells);
    }
    return match;
}

/* A verdict that depends on the least shift alone can't contradict another. */
static void judge_batch(const xo_shape *shape, const xo_bits *boards, size_t count, uint64_t salt,
                        int most, int8_t *verdicts)
{
    uint32_t forms[XO_BATCH];
    xo_batch_forms(shape, boards, count, forms);
    for (size_t i = 0; i < count; i++) {
        xo_random federation = {salt ^ forms[i] >> XO_SHIFT_BITS};
        verdicts[i] = (int8_t)xo_random_between(&federation, -most, most);
    }
}

void xo_play_archive(const xo_shape *shape, uint64_t salt, xo_archive *archive, xo_bits *boards)
{
    xo_opening openings[XO_BATCH];
    size_t done = 0, waiting = 0;
    for (size_t i = 0; i < archive->match_count; i++) {
        xo_opening opening = xo_first_opening(shape, &archive->matches[i]);
        for (uint32_t game = 0; game < archive->matches[i].games; game++) {
            openings[waiting++] = opening;
            opening = xo_next_opening(shape, opening);
            if (waiting < XO_BATCH && done + waiting < archive->game_count)
                continue;
            xo_batch_play(shape, openings, waiting, boards + done);
            judge_batch(shape, boards + done, waiting, salt, archive->max_verdict,
                        archive->verdicts + done);
            done += waiting;
            waiting = 0;
        }
    }
}

static xo_bits draw_shift_of(xo_bits board, xo_archive_plan plan, xo_random *random)
{
    int down = xo_random_below(random, plan.rows), right = xo_random_below(random, plan.cols);
    xo_bits moved = 0;
    for (int row = 0; row < plan.rows; row++) {
        xo_bits width = ((xo_bits)1 << plan.cols) - 1, line = board >> (row * plan.cols) & width;
        line = (line << right | line >> (plan.cols - right)) & width;
        moved |= line << ((row + down) % plan.rows * plan.cols);
    }
    return moved;
}

static xo_bits draw_board(int cells, xo_random *random)
{
    int crosses = (cells + xo_random_below(random, 2)) / 2;
    xo_bits board = 0;
    for (int cell = 0; cell < cells; cell++) {
        bool cross = xo_random_below(random, cells - cell) < crosses;
        board |= (xo_bits)cross << cell;
        crosses -= cross;
    }
    return board;
}

static void draw_queries(xo_archive_plan plan, xo_random *random, const xo_matcher *matcher,
                         const xo_bits *boards, xo_archive *archive)
{
    enum { MOST_DRAWS = 32 };
    for (size_t i = 0; i < archive->lookup_count; i++) {
        xo_lookup *lookup = &archive->lookups[i];
        bool known = xo_random_below(random, 100) < plan.known_percent && archive->game_count > 0;
        for (int draw = 0; draw == 0 || (draw < MOST_DRAWS && lookup->known != known); draw++) {
            xo_bits played = known ? boards[xo_random_below(random, (int)archive->game_count)] : 0;
            lookup->board = known ? draw_shift_of(played, plan, random)
                                  : draw_board(plan.rows * plan.cols, random);
            xo_matcher_answer(matcher, lookup, 1);
        }
    }
}

static bool allocate_archive(xo_archive_plan plan, xo_archive *archive)
{
    *archive = (xo_archive){.rows = plan.rows,
                            .cols = plan.cols,
                            .max_verdict = plan.max_verdict,
                            .match_count = (size_t)plan.matches,
                            .game_count = (size_t)plan.matches * (size_t)plan.games,
                            .lookup_count = (size_t)plan.queries};
    archive->matches = calloc(archive->match_count + 1, sizeof *archive->matches);
    archive->verdicts = calloc(archive->game_count + 1, sizeof *archive->verdicts);
    archive->lookups = calloc(archive->lookup_count + 1, sizeof *archive->lookups);
    return archive->matches && archive->verdicts && archive->lookups;
}

static bool load_made(xo_matcher *matcher, const xo_archive *archive, xo_report *report)
{
    xo_contradiction pair;
    xo_matcher_outcome outcome = xo_matcher_load(matcher, archive, &pair);
    if (outcome == XO_MATCHER_CONTRADICTED)
        return xo_fault(report, XO_INTERNAL_ERROR, "the archive that we made contradicts itself");
    return outcome == XO_MATCHER_LOADED || xo_out_of_memory(report);
}

bool xo_make_archive(xo_archive_plan plan, xo_random *random, xo_certificate *made,
                     xo_report *report)
{
    xo_script_store store = {0};
    xo_shape shape;
    *made = (xo_certificate){.claim.kind = XO_MATCHES};
    xo_archive *archive = &made->claim.archive;
    bool whole = allocate_archive(plan, archive);
    xo_bits *boards = calloc(archive->game_count + 1, sizeof *boards);
    xo_matcher *matcher = xo_matcher_create();
    if (whole && boards && matcher && xo_shape_init(&shape, &store, plan.rows, plan.cols)) {
        for (size_t i = 0; i < archive->match_count; i++)
            archive->matches[i] = xo_draw_match(shape.cells, (uint32_t)plan.games, random);
        xo_play_archive(&shape, xo_random_next(random), archive, boards);
        whole = load_made(matcher, archive, report);
        if (whole)
            draw_queries(plan, random, matcher, boards, archive);
    } else {
        whole = xo_out_of_memory(report);
    }
    xo_matcher_destroy(matcher);
    xo_script_store_destroy(&store);
    free(boards);
    return whole;
}
