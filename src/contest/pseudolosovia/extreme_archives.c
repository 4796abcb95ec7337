#include "extreme_archives.h"

#include "archive_maker.h"
#include "archive_text.h"

enum { MOST_GAMES = 3 * XO_MOST_STATES, NEAR_MISSES = 2 };

/* The room for one test. */
typedef struct {
    xo_match matches[XO_MOST_SYMMETRIES + 1];
    int8_t verdicts[MOST_GAMES];
    xo_bits boards[MOST_GAMES];
    xo_lookup lookups[MOST_GAMES * (1 + NEAR_MISSES)];
} test_room;
_Static_assert(XO_MOST_SYMMETRIES *(XO_MAX_CELLS + NEAR_MISSES) <= MOST_GAMES * (1 + NEAR_MISSES),
               "there is room for every shift of each symmetric board");

/* No other game may give away an extreme match's board, so the one other match has no games. */
static void choose_matches(const xo_shape *shape, xo_extreme_plan plan, xo_random *random,
                           xo_archive *archive)
{
    archive->matches[0] = xo_draw_match(shape->cells, 0, random);
    archive->match_count =
        1 + xo_find_extreme_matches(shape, plan.kind, random, archive->matches + 1);
    for (size_t i = 1; i < archive->match_count; i++) {
        xo_match *match = &archive->matches[i];
        if (plan.plays_on)
            match->games += (uint32_t)xo_random_between(random, 1, 2 * (int)match->games);
        archive->game_count += match->games;
    }
}

static xo_bits with_two_cells_swapped(xo_bits board, int cells, xo_random *random)
{
    int one = xo_random_below(random, cells), other = xo_random_below(random, cells);
    xo_bits differ = (board >> one ^ board >> other) & 1;
    return board ^ (differ << one | differ << other);
}

static void ask(xo_archive *archive, xo_bits board)
{
    archive->lookups[archive->lookup_count++].board = board;
}

static void ask_about(const xo_shape *shape, xo_bits board, bool every_shift, xo_random *random,
                      xo_archive *archive)
{
    xo_bits shifts[XO_MAX_CELLS];
    xo_list_shifts(shape, board, shifts);
    int first = xo_random_below(random, shape->cells);
    for (int i = 0; i < (every_shift ? shape->cells : 1); i++)
        ask(archive, shifts[(first + i) % shape->cells]);
    ask(archive, board ^ (((xo_bits)1 << shape->cells) - 1));
    ask(archive, with_two_cells_swapped(board, shape->cells, random));
}

static void write_test(const xo_shape *shape, xo_extreme_plan plan, xo_random *random,
                       xo_buffer *input)
{
    test_room room = {0};
    xo_archive archive = {.rows = shape->rows,
                          .cols = shape->cols,
                          .max_verdict = XO_MAX_VERDICT,
                          .matches = room.matches,
                          .verdicts = room.verdicts,
                          .lookups = room.lookups};
    choose_matches(shape, plan, random, &archive);
    xo_play_archive(shape, xo_random_next(random), &archive, room.boards);
    for (size_t game = 0; game < archive.game_count; game++)
        ask_about(shape, room.boards[game], plan.kind == XO_SYMMETRIES, random, &archive);
    xo_put_archive(input, &archive);
}

void xo_write_extreme_archives(xo_extreme_plan plan, uint64_t seed, xo_buffer *input)
{
    xo_random random = {seed};
    xo_script_store store = {0};
    xo_shape shapes[XO_SHAPES];
    int count = 0;
    for (int cells = 2 - plan.parity; cells <= XO_MAX_CELLS; cells += 2)
        for (int rows = 1; rows <= cells; rows++)
            if (cells % rows == 0 && !xo_shape_init(&shapes[count++], &store, rows, cells / rows))
                input->failed = true;
    xo_putf(input, "%d\n", count);
    for (int i = 0; i < count && !input->failed; i++)
        write_test(&shapes[i], plan, &random, input);
    xo_script_store_destroy(&store);
}
