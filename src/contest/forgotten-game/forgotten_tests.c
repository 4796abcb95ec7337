#include "forgotten_tests.h"

#include <stdlib.h>
#include <string.h>

#include "forgotten_rules.h"
#include "forgotten_subtasks.h"
#include "random.h"

enum { SAMPLES = 2, USUAL_N = XO_CONTEST_MAX_N };

/* clang-format off */
static const xo_nkt usual[] = {
    {4, 3, 5}, {2, 2, 4},
    /* All of N = K = 3. */
    {3, 3, 1}, {3, 3, 2}, {3, 3, 3}, {3, 3, 4}, {3, 3, 5}, {3, 3, 6}, {3, 3, 7}, {3, 3, 8}, {3, 3, 9},
    /* K = 2: the earliest wins, and then the last possible and first impossible T. */
    {2, 2, 1}, {2, 2, 2}, {2, 2, 3}, {100, 2, 2}, {100, 2, 3}, {99, 2, 4}, {3, 2, 7}, {3, 2, 8},
    {4, 2, 9}, {4, 2, 10}, {5, 2, 16}, {5, 2, 17}, {97, 2, 4754}, {97, 2, 4755}, {98, 2, 4803},
    {98, 2, 4804}, {99, 2, 4950}, {99, 2, 4951}, {99, 2, 4952}, {100, 2, 5000}, {100, 2, 5001},
    {100, 2, 5002}, {100, 2, 10000},
    /* A quarter full at most: T around 2K - 1. */
    {100, 100, 1}, {100, 100, 198}, {100, 100, 199}, {100, 100, 200}, {99, 99, 196}, {99, 99, 197},
    {100, 51, 100}, {100, 51, 101}, {5, 3, 4}, {5, 3, 6}, {6, 4, 7},
    /* K = 4 with odd N, where the published solution fails, and other K near N * N / 4. */
    {9, 4, 20}, {11, 4, 30}, {13, 4, 42}, {51, 4, 650}, {97, 4, 2351}, {97, 4, 2352}, {99, 4, 2449},
    {99, 4, 2450}, {100, 4, 2500}, {99, 3, 2450}, {100, 3, 2499}, {99, 5, 2450}, {99, 99, 2450},
    {100, 99, 2500},
    /* Small boards, which leave no room for a pattern. */
    {4, 3, 15}, {4, 3, 16}, {4, 4, 6}, {4, 4, 7}, {4, 4, 8}, {4, 4, 15}, {4, 4, 16}, {5, 3, 25},
    {5, 4, 16}, {5, 4, 25}, {5, 5, 8}, {5, 5, 24}, {5, 5, 25}, {6, 3, 36}, {6, 5, 36}, {7, 4, 49},
    {7, 6, 48},
    /* Full boards and those one short, with K = 3, 4, N - 1 and N. */
    {99, 3, 9800}, {99, 3, 9801}, {99, 4, 9800}, {99, 4, 9801}, {99, 98, 9800}, {99, 98, 9801},
    {99, 99, 9800}, {99, 99, 9801}, {100, 3, 9999}, {100, 3, 10000}, {100, 4, 9999}, {100, 4, 10000},
    {100, 99, 9999}, {100, 99, 10000}, {100, 100, 9999}, {100, 100, 10000},
    /* The other remainders of N mod 4, and the middle of the range. */
    {97, 3, 9409}, {97, 4, 9409}, {98, 3, 9604}, {98, 4, 9604}, {99, 5, 9801}, {99, 50, 9801},
    {100, 50, 10000}, {100, 3, 2501}, {73, 17, 4000}};

/* The usual tests that drawn ones can stand in for. With a seed they give way. */
static const xo_nkt arbitrary[] = {{11, 4, 30}, {13, 4, 42}, {51, 4, 650}, {73, 17, 4000}};
/* clang-format on */
_Static_assert(XO_COUNT(usual) == XO_USUAL_TESTS, "the header counts the usual tests");

static int earliest_win(int k)
{
    return 2 * k - 1;
}

/* For K = 2. */
static int latest_win(int n)
{
    return (n + 1) / 2 * n + 1;
}

static int lesser(int a, int b)
{
    return a < b ? a : b;
}

static int subtask_of(xo_nkt test)
{
    return xo_subtask_of(test.n, test.k, test.t);
}

static bool is_among(xo_nkt test, const xo_nkt *tests, size_t count)
{
    for (size_t i = 0; i < count; i++)
        if (tests[i].n == test.n && tests[i].k == test.k && tests[i].t == test.t)
            return true;
    return false;
}

/* Puts a test last in its subtask. False if it is out of range, or is there already. */
static bool add_test(xo_test_set *set, xo_nkt test)
{
    if (test.k < 2 || test.k > test.n || test.n > set->max_n || test.t < 1 ||
        test.t > test.n * test.n || is_among(test, set->tests, set->count))
        return false;
    size_t place = set->count++;
    for (; place > SAMPLES && subtask_of(set->tests[place - 1]) > subtask_of(test); place--)
        set->tests[place] = set->tests[place - 1];
    set->tests[place] = test;
    return true;
}

/* A side keeps its parity. The four largest stay the four largest. */
static int scale_side(int n, int max_n)
{
    int largest = max_n - (max_n + n) % 2;
    if (n > USUAL_N - 4)
        return largest - (USUAL_N - n) / 2 * 2;
    return lesser(largest, n < USUAL_N / 2 ? n : n * max_n / USUAL_N / 2 * 2 + n % 2);
}

/* A test for another largest N. A K or T that is next to a boundary stays as near to it, and any
 * other keeps its share of the range. */
static xo_nkt scale_test(xo_nkt test, int max_n)
{
    enum { NEAR = 2, SHORT_LINE = 5 };
    int n = scale_side(test.n, max_n), k = test.k;
    if (n == test.n)
        return test;
    if (k > SHORT_LINE)
        k = test.n - k <= NEAR ? n - (test.n - k) : k * n / test.n;
    const int boundaries[][2] = {{1, 1},
                                 {earliest_win(test.k), earliest_win(k)},
                                 {test.n * test.n / 4, n * n / 4},
                                 {latest_win(test.n), latest_win(n)},
                                 {test.n * test.n, n * n}};
    for (size_t i = 0; i < XO_COUNT(boundaries); i++)
        if (abs(test.t - boundaries[i][0]) <= NEAR)
            return (xo_nkt){n, k, boundaries[i][1] + test.t - boundaries[i][0]};
    return (xo_nkt){n, k, (int)((int64_t)test.t * n * n / ((int64_t)test.n * test.n))};
}

typedef enum { ANY_N, ODD_N, EVEN_N } parity;
typedef enum { ANY_WIN, TOO_EARLY, EARLIEST, LATEST, TOO_LATE } timing;

/* What a seed adds. A `k` of 0 is any from 3. */
static const struct {
    int subtask;
    parity side;
    int k;
    timing end;
} draws[] = {{2, ODD_N, 2, LATEST},    {2, ODD_N, 2, TOO_LATE}, {2, EVEN_N, 2, LATEST},
             {2, EVEN_N, 2, TOO_LATE}, {2, ODD_N, 2, ANY_WIN},  {2, EVEN_N, 2, ANY_WIN},
             {3, ANY_N, 0, TOO_EARLY}, {3, ANY_N, 0, EARLIEST}, {3, ODD_N, 4, LATEST},
             {3, ODD_N, 4, ANY_WIN},   {3, ANY_N, 3, ANY_WIN},  {3, ANY_N, 5, LATEST},
             {3, ODD_N, 0, ANY_WIN},   {3, EVEN_N, 0, ANY_WIN}, {4, ODD_N, 0, LATEST},
             {4, EVEN_N, 0, LATEST},   {4, ODD_N, 5, LATEST},   {4, ODD_N, 4, ANY_WIN},
             {4, ANY_N, 3, ANY_WIN},   {4, ODD_N, 0, ANY_WIN},  {4, EVEN_N, 0, ANY_WIN}};

/* On a small board the result may be out of range, or in another subtask. */
static xo_nkt draw_test(size_t kind, int max_n, xo_random *random)
{
    int n = xo_random_between(random, 4, max_n), subtask = draws[kind].subtask;
    if (draws[kind].side != ANY_N && (n % 2 == 1) != (draws[kind].side == ODD_N))
        n++;
    int k = draws[kind].k ? draws[kind].k : xo_random_between(random, 3, n);
    int first = subtask == 4 ? n * n / 4 + 1 : earliest_win(k);
    const int last_of[] = {[2] = latest_win(n), [3] = n * n / 4, [4] = n * n};
    int last = last_of[subtask];
    const int moves[] = {[ANY_WIN] = xo_random_between(random, lesser(first, last), last),
                         [TOO_EARLY] = first - 1,
                         [EARLIEST] = first,
                         [LATEST] = last,
                         [TOO_LATE] = last + 1};
    return (xo_nkt){n, k, moves[draws[kind].end]};
}

/* A small range may have no new test of some kind, so the tries are counted. */
static void add_drawn_tests(xo_test_set *set, uint64_t seed)
{
    enum { MOST_TRIES = 100 };
    xo_random random = {seed};
    for (size_t kind = 0; kind < XO_COUNT(draws); kind++) {
        for (int tries = 0; tries < MOST_TRIES; tries++) {
            xo_nkt test = draw_test(kind, set->max_n, &random);
            if (subtask_of(test) == draws[kind].subtask && add_test(set, test))
                break;
        }
    }
}

bool xo_choose_tests(xo_test_set *set, int max_n, uint64_t seed, xo_test_choices choices)
{
    size_t room = XO_COUNT(usual) + XO_COUNT(draws) + choices.extra_count;
    *set = (xo_test_set){calloc(room, sizeof *set->tests), SAMPLES, max_n};
    if (!set->tests)
        return false;
    memcpy(set->tests, usual, SAMPLES * sizeof *usual);
    for (size_t i = SAMPLES; i < XO_COUNT(usual); i++)
        if (!choices.seeded || !is_among(usual[i], arbitrary, XO_COUNT(arbitrary)))
            add_test(set, scale_test(usual[i], max_n));
    if (choices.seeded)
        add_drawn_tests(set, seed);
    for (size_t i = 0; i < choices.extra_count; i++)
        add_test(set, (xo_nkt){choices.extra[i].rows, choices.extra[i].k, choices.extra[i].t});
    return true;
}

static xo_nkt test_at(const xo_test_set *set, size_t index)
{
    return set ? set->tests[index] : usual[index];
}

void xo_write_forgotten_test(const void *set, size_t index, xo_buffer *input)
{
    xo_nkt test = test_at(set, index);
    xo_putf(input, "%d %d %d\n", test.n, test.k, test.t);
}

int xo_subtask_of_forgotten_test(const void *set, size_t index)
{
    return index < SAMPLES ? 0 : subtask_of(test_at(set, index));
}
