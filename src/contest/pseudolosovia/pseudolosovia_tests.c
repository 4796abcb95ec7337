#include "pseudolosovia_tests.h"

#include <stdlib.h>

#include "extreme_archives.h"
#include "random_archives.h"

static const char *const samples[] = {
    "1\n2 3 1\n3\n0 5 4 3 5 2 3\n1 1 1\n2 0 1 4 0 0 2\n1 -1\n0 3 4 3 2 1 2\n1 1\n"
    "2\nXOOXXO\nXXXOOO\n",
    "1\n1 5 0\n1\n0 1 1 4 1 4 2\n0 0\n3\nOXXXO\nXOOOX\nXOXOX\n"};

enum { SAMPLES = XO_COUNT(samples) };

/* A row's place decides its seed, counting on from this table into the next. */
static const struct {
    int subtask, tests;
    xo_archive_plan plan; /* rows, columns, largest verdict, matches, games, queries, known */
} files[] = {{1, XO_SHAPES, {0, 0, 1, 1, 1, 8, 50}},
             {3, XO_SHAPES, {0, 0, 99, 3, 2, 40, 50}},
             {3, XO_SHAPES, {0, 0, 99, 40, 30, 300, 50}},
             {1, XO_SHAPES, {0, 0, 0, 0, 0, 4, 0}},
             {3, 3, {3, 3, 9, 2, 4, 0, 50}},
             {2, 100, {4, 6, 99, 10, 5, 200, 50}},
             {2, 1, {4, 6, 99, 100, 10000, 1000, 50}},
             {3, 1, {3, 7, 99, 1, 1000000, 1000, 50}},
             {2, 1, {6, 4, 99, 100000, 3, 10000, 50}},
             {3, 1, {1, 23, 99, 10000, 5, 100000, 50}},
             {2, 2, {24, 1, 99, 20000, 10, 20000, 50}},
             {1, 1, {4, 6, 99, 1000, 1, 1000, 50}}};

static const struct {
    int subtask;
    xo_extreme_plan plan; /* kind, parity, plays on */
} extremes[] = {{2, {XO_LATEST_BOARD, 0, false}}, {3, {XO_LATEST_BOARD, 1, false}},
                {2, {XO_LATEST_BOARD, 0, true}},  {3, {XO_LATEST_BOARD, 1, true}},
                {2, {XO_LONGEST_CYCLE, 0, true}}, {3, {XO_LONGEST_CYCLE, 1, true}},
                {3, {XO_OTHER_STARTER, 1, true}}, {2, {XO_SYMMETRIES, 0, false}}};

/* On 23 cells a match repeats itself latest, so these games end in the most different boards. */
static const xo_archive_plan most_boards = {23, 1, 99, 25000, 40, 10000, 50};

enum {
    FIRST_EXTREME = SAMPLES + XO_COUNT(files),
    WITH_ZEROS = FIRST_EXTREME + XO_COUNT(extremes),
    MOST_BOARDS
};
_Static_assert(MOST_BOARDS + 1 == XO_USUAL_ARCHIVE_TESTS, "the header counts the tests");

struct xo_archive_tests {
    uint64_t first_seed;
    bool subtasks;
    size_t order[XO_USUAL_ARCHIVE_TESTS]; /* each test's place among the usual ones */
};

static int subtask_of_usual(size_t index)
{
    if (index >= WITH_ZEROS)
        return index == WITH_ZEROS ? 1 : 3;
    if (index >= FIRST_EXTREME)
        return extremes[index - FIRST_EXTREME].subtask;
    return index < SAMPLES ? 0 : files[index - SAMPLES].subtask;
}

xo_archive_tests *xo_choose_archive_tests(xo_archive_choices choices)
{
    xo_archive_tests *set = calloc(1, sizeof *set);
    if (!set)
        return NULL;
    if (choices.seed) /* mixed, so that neighbouring seeds share no file */
        set->first_seed = xo_random_next(&(xo_random){*choices.seed});
    set->subtasks = choices.subtasks;
    for (size_t i = 0; i < XO_USUAL_ARCHIVE_TESTS; i++) {
        size_t place = i;
        for (; set->subtasks && place > 0 &&
               subtask_of_usual(set->order[place - 1]) > subtask_of_usual(i);
             place--)
            set->order[place] = set->order[place - 1];
        set->order[place] = i;
    }
    return set;
}

void xo_archive_tests_destroy(xo_archive_tests *tests)
{
    free(tests);
}

xo_input_list xo_list_archive_tests(const xo_archive_tests *tests)
{
    return (xo_input_list){XO_USUAL_ARCHIVE_TESTS, xo_write_archive_test, tests};
}

/* A file keeps its kind and its sizes whatever the seed. */
static void write_usual(size_t index, uint64_t first_seed, xo_buffer *input)
{
    size_t row = index - SAMPLES;
    uint64_t seed = first_seed + row + 1;
    if (index < SAMPLES)
        xo_put(input, samples[index]);
    else if (index < FIRST_EXTREME)
        xo_write_random_archives(files[row].tests, files[row].plan, seed, input);
    else if (index < WITH_ZEROS)
        xo_write_extreme_archives(extremes[index - FIRST_EXTREME].plan, seed, input);
    else if (index == WITH_ZEROS)
        xo_write_archives_with_zeros(seed, input);
    else
        xo_write_random_archives(1, most_boards, seed, input);
}

void xo_write_archive_test(const void *tests, size_t index, xo_buffer *input)
{
    const xo_archive_tests *set = tests;
    write_usual(set ? set->order[index] : index, set ? set->first_seed : 0, input);
}

int xo_subtask_of_archive_test(const void *tests, size_t index)
{
    const xo_archive_tests *set = tests;
    return set && set->subtasks ? subtask_of_usual(set->order[index]) : index >= SAMPLES;
}
