#include "random_archives.h"

#include "archive_text.h"

/* Shapes count from 0, by their cells and then their rows. */
static void set_shape(xo_archive_plan *plan, size_t shape)
{
    for (int cells = 1;; cells++) {
        for (int rows = 1; rows <= cells; rows++) {
            if (cells % rows == 0 && shape-- == 0) {
                plan->rows = rows;
                plan->cols = cells / rows;
                return;
            }
        }
    }
}

/* Near misses, for solutions that take reflections or swapped colours for shifts. */
static void add_decoys(xo_archive *archive)
{
    int cols = archive->cols, cells = archive->rows * cols;
    for (size_t i = 3; i < archive->lookup_count; i += 4) {
        xo_bits model = archive->lookups[i - 1].board, decoy = 0;
        for (int cell = 0; cell < cells; cell++) {
            int mirrored = cell - cell % cols + cols - 1 - cell % cols;
            int from[] = {mirrored, cells - 1 - cell, cell};
            decoy |= ((model >> from[i / 4 % 3] & 1) ^ (i / 4 % 3 == 2)) << cell;
        }
        archive->lookups[i].board = decoy;
    }
}

static void write_test(xo_archive_plan plan, xo_random *random, xo_buffer *input)
{
    xo_certificate made;
    xo_report report;
    if (xo_make_archive(plan, random, &made, &report)) {
        add_decoys(&made.claim.archive);
        xo_put_archive(input, &made.claim.archive);
    } else {
        input->failed = true;
    }
    xo_certificate_destroy(&made);
}

void xo_write_random_archives(int tests, xo_archive_plan plan, uint64_t seed, xo_buffer *input)
{
    xo_random random = {seed};
    bool each_shape = plan.rows == 0;
    xo_putf(input, "%d\n", tests);
    for (int test = 0; test < tests && !input->failed; test++) {
        if (each_shape)
            set_shape(&plan, (size_t)test);
        write_test(plan, &random, input);
    }
}

/* Each round keeps to one small shape, so that a board left from one test is asked in the next. */
void xo_write_archives_with_zeros(uint64_t seed, xo_buffer *input)
{
    enum { TESTS = 100 };
    static const xo_archive_plan round[] = {
        {.max_verdict = XO_MAX_VERDICT, .matches = 5, .games = 1},
        {.max_verdict = XO_MAX_VERDICT, .queries = 10},
        {.matches = 2, .games = 1, .queries = 10, .known_percent = 50},
        {.max_verdict = XO_MAX_VERDICT},
        {.max_verdict = XO_MAX_VERDICT, .matches = 2, .queries = 10}};
    xo_random random = {seed};
    xo_putf(input, "%d\n", TESTS);
    for (size_t test = 0; test < TESTS && !input->failed; test++) {
        xo_archive_plan plan = round[test % XO_COUNT(round)];
        set_shape(&plan, test / XO_COUNT(round));
        write_test(plan, &random, input);
    }
}

void xo_write_archive_in_order(const void *unused, size_t index, xo_buffer *input)
{
    (void)unused;
    int size = (int)(index / XO_SHAPES);
    xo_archive_plan plan = {.max_verdict = size < 4 ? 9 : XO_MAX_VERDICT,
                            .matches = 1 + size / 4,
                            .games = 1 + size % 4 + size / 8,
                            .queries = 4 + 2 * size,
                            .known_percent = 70};
    set_shape(&plan, index % XO_SHAPES);
    xo_write_random_archives(size < 5 ? 1 : 2, plan, index, input);
}
