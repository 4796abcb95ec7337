/* Whatever is cut from a consistent archive, it stays consistent. A match loses only its last
 * games, since each game depends on those before it. */
#include <string.h>

#include "archive_maker.h"
#include "archive_reader.h"
#include "archive_text.h"
#include "stressing.h"

static int up_to_a_power_of_two(xo_random *random, int most_bits)
{
    return xo_random_between(random, 1, 1 << xo_random_between(random, 0, most_bits));
}

static void write_large(int max_n, xo_random *random, xo_buffer *input)
{
    (void)max_n;
    int tests = xo_random_between(random, 1, 3);
    xo_putf(input, "%d\n", tests);
    for (; tests > 0 && !input->failed; tests--) {
        xo_archive_plan plan = {.max_verdict = XO_MAX_VERDICT, .known_percent = 70};
        plan.rows = up_to_a_power_of_two(random, 4);
        plan.cols = XO_MAX_CELLS / plan.rows;
        plan.cols = xo_random_between(random, (plan.cols + 1) / 2, plan.cols);
        plan.matches = up_to_a_power_of_two(random, 8);
        plan.games = up_to_a_power_of_two(random, 10);
        plan.queries = 1 + up_to_a_power_of_two(random, 10);
        xo_certificate made;
        xo_report report;
        if (xo_make_archive(plan, random, &made, &report))
            xo_put_archive(input, &made.claim.archive);
        else
            input->failed = true;
        xo_certificate_destroy(&made);
    }
}

enum { MOST_PIECES = 64 };

typedef enum { NOTHING, TESTS, QUERIES, MATCHES, GAMES } cut_kind;

typedef struct {
    cut_kind kind;
    size_t first, end; /* of the items that go */
    size_t match;      /* whose games they are */
} cut;

/* One reading of the input, which counts the cuts as they are offered, and makes the one wanted. */
typedef struct {
    size_t wanted, offered;
    cut chosen;
    xo_buffer *out;
} cutting;

/* The items in so many pieces, of which one goes. One item always stays. */
static void offer_pieces(cutting *self, cut_kind kind, size_t items, size_t pieces, size_t match)
{
    if (items <= pieces / 2)
        return;
    pieces = pieces < items ? pieces : items;
    for (size_t left = pieces; left > (kind == GAMES ? pieces - 1 : 0); left--)
        if (self->offered++ == self->wanted)
            self->chosen = (cut){kind, items * (left - 1) / pieces, items * left / pieces, match};
}

static void offer_within(cutting *self, const xo_archive *archive)
{
    for (size_t pieces = 2; pieces <= MOST_PIECES; pieces *= 2) {
        offer_pieces(self, QUERIES, archive->lookup_count, pieces, 0);
        offer_pieces(self, MATCHES, archive->match_count, pieces, 0);
        for (size_t i = 0; i < archive->match_count && archive->match_count <= MOST_PIECES; i++)
            offer_pieces(self, GAMES, archive->matches[i].games, pieces, i);
    }
}

static void remove_items(void *items, size_t size, size_t *count, size_t first, size_t end)
{
    if (end < *count)
        memmove((char *)items + first * size, (char *)items + end * size, (*count - end) * size);
    *count -= end - first;
}

static size_t games_before(const xo_archive *archive, size_t match)
{
    size_t games = 0;
    for (size_t i = 0; i < match; i++)
        games += archive->matches[i].games;
    return games;
}

static void make_cut(xo_archive *archive, cut chosen)
{
    size_t start = games_before(archive, chosen.match);
    switch (chosen.kind) {
    case NOTHING:
    case TESTS:
        break;
    case QUERIES:
        remove_items(archive->lookups, sizeof(xo_lookup), &archive->lookup_count, chosen.first,
                     chosen.end);
        break;
    case MATCHES:
        remove_items(archive->verdicts, 1, &archive->game_count,
                     games_before(archive, chosen.first), games_before(archive, chosen.end));
        remove_items(archive->matches, sizeof(xo_match), &archive->match_count, chosen.first,
                     chosen.end);
        break;
    case GAMES:
        remove_items(archive->verdicts, 1, &archive->game_count, start + chosen.first,
                     start + chosen.end);
        archive->matches[chosen.match].games = (uint32_t)chosen.first;
        break;
    }
}

static bool begin_test(void *context, xo_archive_test *test)
{
    cutting *self = context;
    test->queries_at_once = SIZE_MAX;
    if (test->number == 1) {
        for (size_t pieces = 2; pieces <= MOST_PIECES; pieces *= 2)
            offer_pieces(self, TESTS, (size_t)test->tests, pieces, 0);
        xo_putf(self->out, "%zu\n", (size_t)test->tests - (self->chosen.end - self->chosen.first));
    }
    return true;
}

static bool write_test(void *context, xo_archive_test *test)
{
    cutting *self = context;
    xo_archive archive = test->archive;
    size_t number = (size_t)test->number;
    if (self->chosen.kind == NOTHING) {
        offer_within(self, &archive);
        make_cut(&archive, self->chosen);
    }
    if (self->chosen.kind != TESTS || number <= self->chosen.first || number > self->chosen.end)
        xo_put_archive(self->out, &archive);
    return true;
}

static bool write_smaller(const char *input, size_t index, xo_buffer *smaller)
{
    cutting self = {.wanted = index, .out = smaller};
    xo_span span = {input, strlen(input)};
    xo_input text;
    xo_input_init(&text, xo_span_source(&span));
    xo_report report; /* the text is our own, so only memory can fail */
    if (!xo_read_tests(&text, &(xo_test_visitor){begin_test, write_test, .context = &self},
                       &report))
        smaller->failed = true;
    xo_input_destroy(&text);
    return self.chosen.kind != NOTHING;
}

const xo_stressing xo_pseudolosovia_stressing = {write_large, write_smaller, .lists_all = false};
