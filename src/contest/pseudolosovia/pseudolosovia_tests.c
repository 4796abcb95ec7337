#include "pseudolosovia_tests.h"

#include <stdlib.h>

#include "extreme_archives.h"
#include "pseudolosovia_validator.h"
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

enum { FIRST_EXTREME = SAMPLES + XO_COUNT(files) };
_Static_assert(FIRST_EXTREME + XO_COUNT(extremes) == XO_USUAL_ARCHIVE_TESTS,
               "the header counts the tests");

typedef struct {
    int subtask;
    size_t usual;    /* its place among the usual tests, unless it is an extra one */
    xo_buffer extra; /* empty for a usual one */
} chosen_test;

struct xo_archive_tests {
    uint64_t first_seed;
    size_t count;
    chosen_test tests[];
};

static bool respell(xo_span text, chosen_test *test, xo_report *report)
{
    xo_input input;
    xo_input_init(&input, xo_span_source(&text));
    bool valid = xo_validate_archives(&input, &test->extra, &test->subtask, report);
    xo_input_destroy(&input);
    return valid;
}

bool xo_check_extra_archives(xo_span text, xo_report *report)
{
    chosen_test test = {0};
    bool valid = respell(text, &test, report);
    xo_buffer_destroy(&test.extra);
    return valid;
}

static int subtask_of_usual(size_t index)
{
    if (index >= FIRST_EXTREME)
        return extremes[index - FIRST_EXTREME].subtask;
    return index < SAMPLES ? 0 : files[index - SAMPLES].subtask;
}

/* Puts a test last in its subtask. */
static void add_test(xo_archive_tests *set, chosen_test test, bool subtasks)
{
    if (!subtasks && test.subtask > 1)
        test.subtask = 1;
    size_t place = set->count++;
    for (; place > 0 && set->tests[place - 1].subtask > test.subtask; place--)
        set->tests[place] = set->tests[place - 1];
    set->tests[place] = test;
}

xo_archive_tests *xo_choose_archive_tests(xo_archive_choices choices)
{
    size_t room = XO_USUAL_ARCHIVE_TESTS + choices.extra_count;
    xo_archive_tests *set = calloc(1, sizeof *set + room * sizeof *set->tests);
    if (!set)
        return NULL;
    if (choices.seed) /* mixed, so that neighbouring seeds share no file */
        set->first_seed = xo_random_next(&(xo_random){*choices.seed});
    for (size_t i = 0; i < XO_USUAL_ARCHIVE_TESTS; i++)
        add_test(set, (chosen_test){.subtask = subtask_of_usual(i), .usual = i}, choices.subtasks);
    for (size_t i = 0; i < choices.extra_count; i++) {
        chosen_test test = {0};
        xo_report report;
        bool valid = respell(choices.extra[i], &test, &report);
        add_test(set, test, choices.subtasks);
        if (!valid) {
            xo_archive_tests_destroy(set);
            return NULL;
        }
    }
    return set;
}

void xo_archive_tests_destroy(xo_archive_tests *tests)
{
    for (size_t i = 0; tests && i < tests->count; i++)
        xo_buffer_destroy(&tests->tests[i].extra);
    free(tests);
}

xo_input_list xo_list_archive_tests(const xo_archive_tests *tests)
{
    return (xo_input_list){tests->count, xo_write_archive_test, tests};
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
    else
        xo_write_extreme_archives(extremes[index - FIRST_EXTREME].plan, seed, input);
}

void xo_write_archive_test(const void *tests, size_t index, xo_buffer *input)
{
    const xo_archive_tests *set = tests;
    if (!set)
        write_usual(index, 0, input);
    else if (set->tests[index].extra.length == 0)
        write_usual(set->tests[index].usual, set->first_seed, input);
    else
        xo_put_bytes(input, set->tests[index].extra.data, set->tests[index].extra.length);
}

int xo_subtask_of_archive_test(const void *tests, size_t index)
{
    const xo_archive_tests *set = tests;
    return set ? set->tests[index].subtask : index >= SAMPLES;
}
