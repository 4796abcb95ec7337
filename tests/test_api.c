#include <pthread.h>

#include "suite.h"
#include "xocert/xocert.h"

/* Black's last move is a double three. */
static const int foul[] = {8, 8, 6, 9, 6, 10, 5, 9,  7, 10, 4, 9,
                           7, 8, 3, 9, 2, 9,  1, 15, 7, 9,  1, 1};
static const int both_cells[] = {1, 1, 1, 2};
static const int dropped[] = {6, 4, 5, 4, 6, 5, 5, 5, 6, 6, 5, 6, 6, 7};

static const struct {
    const char *why;
    int rows, cols, k;
    const char *rule;
    int gravity;
    const int *cells;
    size_t count;
    const char *result, *code, *words;
    long move;
} calls[] = {
    {"no moves", 3, 3, 3, "freestyle", 0, NULL, 0, "unfinished", "", "after 0 legal moves", 0},
    {"a full board", 1, 2, 2, "exact", 0, both_cells, 2, "draw", "", "a draw", 0},
    {"Connect Four", 6, 7, 4, "freestyle", 1, dropped, 7, "X", "", "(6,4) to (6,7)", 0},
    {"a foul", 15, 15, 5, "renju", 0, foul, 11, "O", "", "a double three", 0},
    {"no foul under caro", 15, 15, 5, "caro", 0, foul, 12, "unfinished", "", "caro", 0},
    {"play after a foul", 15, 15, 5, "renju", 0, foul, 12, NULL, "early-foul", "move 12", 11},
    {"a stone in the air", 15, 15, 5, "exact-caro", 1, foul, 3, NULL, "floating", "(9,8) is free",
     1},
    {"off the board", 6, 6, 4, "freestyle", 1, dropped, 7, NULL, "off-board", "(6,7)", 7},
    {"renju with four", 15, 15, 4, "renju", 0, foul, 1, NULL, "bad-value", "K to be 5", 0},
    {"an unknown rule", 15, 15, 5, "Renju", 0, foul, 1, NULL, "bad-value", "no rule 'Renju'", 0},
    {"no rule", 15, 15, 5, NULL, 0, foul, 1, NULL, "bad-value", "no rule", 0},
    {"odd gravity", 15, 15, 5, "exact", 2, foul, 1, NULL, "bad-value", "0 or 1", 0},
    {"no array", 15, 15, 5, "exact", 0, NULL, 1, NULL, "bad-value", "NULL", 0},
    {"too many moves", 15, 15, 5, "exact", 0, foul, 1000001, NULL, "past-limit", "1,000,000", 0},
    {"too many rows", 1001, 15, 5, "exact", 0, foul, 1, NULL, "past-limit", "rows", 0}};

static bool gets_its_answer(size_t i, xo_report *report)
{
    const char *result = xo_referee(calls[i].rows, calls[i].cols, calls[i].k, calls[i].rule,
                                    calls[i].gravity, calls[i].cells, calls[i].count, report);
    return (result && calls[i].result ? strcmp(result, calls[i].result) == 0
                                      : result == calls[i].result) &&
           (report->verdict == XO_VERIFIED) == (result != NULL) &&
           strcmp(report->code, calls[i].code) == 0 && report->move == calls[i].move &&
           strstr(report->message, calls[i].words);
}

START_TEST(the_referee_gives_a_result_or_says_why_not)
{
    xo_report report;
    REQUIRE(gets_its_answer((size_t)_i, &report), "%s: '%s' on move %ld: %s", calls[_i].why,
            report.code, report.move, report.message);
}
END_TEST

START_TEST(a_null_text_is_an_error)
{
    xo_report report;
    ck_assert_int_eq(xo_verify_json(NULL, 5, &report), XO_FAILED);
    ck_assert_str_eq(report.message, "the text is NULL, and its length is 5");
    ck_assert_int_eq(xo_verify_json(NULL, 0, &report), XO_FAILED);
    ck_assert_str_eq(report.code, "no-input");
}
END_TEST

static void *call_everything(void *mistakes)
{
    static const char broken[] = "\xFF\xFE{\0!\0";
    for (size_t round = 0; round < 200; round++) {
        xo_report report;
        char *json = xo_generate_json(5, 5, 2 + (int)round % 3, 1 + (int)round % 25, NULL);
        bool right = json && xo_verify_json(json, strlen(json), NULL) == XO_VERIFIED &&
                     xo_verify_json(broken, sizeof broken - 1, NULL) == XO_MALFORMED &&
                     gets_its_answer(round % XO_COUNT(calls), &report) &&
                     strcmp(xo_version(), XO_VERSION) == 0;
        *(int *)mistakes += !right;
        xo_free(json);
    }
    return NULL;
}

/* `scripts/test threads` runs this under ThreadSanitizer. */
START_TEST(every_function_may_be_called_from_many_threads)
{
    enum { THREADS = 4 };
    pthread_t threads[THREADS];
    int mistakes[THREADS] = {0};
    for (int i = 0; i < THREADS; i++)
        ck_assert_int_eq(pthread_create(&threads[i], NULL, call_everything, &mistakes[i]), 0);
    for (int i = 0; i < THREADS; i++) {
        ck_assert_int_eq(pthread_join(threads[i], NULL), 0);
        ck_assert_int_eq(mistakes[i], 0);
    }
}
END_TEST

void add_tests(TCase *tests)
{
    ADD_TABLE(tests, the_referee_gives_a_result_or_says_why_not, calls);
    tcase_add_test(tests, a_null_text_is_an_error);
    tcase_add_test(tests, every_function_may_be_called_from_many_threads);
}
