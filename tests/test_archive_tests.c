/* The subtasks of Pseudolosovia's tests, and the validator's reports. */
#include "pseudolosovia_tests.h"
#include "pseudolosovia_validator.h"
#include "suite.h"

static int subtask_of(const xo_buffer *text)
{
    xo_span span = {text->data, text->length};
    xo_input input;
    xo_input_init(&input, xo_span_source(&span));
    xo_buffer spelt = {0};
    xo_report report;
    int subtask = 0;
    REQUIRE(xo_validate_archives(&input, &spelt, &subtask, &report), "%s", report.message);
    REQUIRE(strcmp(spelt.data, text->data) == 0, "it is spelt in another way");
    xo_buffer_destroy(&spelt);
    xo_input_destroy(&input);
    return subtask;
}

START_TEST(each_test_is_in_its_subtask)
{
    xo_archive_tests *tests = xo_choose_archive_tests((xo_archive_choices){.subtasks = true});
    int counts[4] = {0}, last = 0;
    for (size_t i = 0; i < xo_list_archive_tests(tests).count; i++) {
        xo_buffer text = {0};
        xo_write_archive_test(tests, i, &text);
        int subtask = xo_subtask_of_archive_test(tests, i), fits = subtask_of(&text);
        REQUIRE(subtask >= last && (subtask == 0 || subtask == fits), "test %zu", i + 1);
        counts[last = subtask]++;
        xo_buffer_destroy(&text);
    }
    ck_assert(counts[0] == 2 && counts[1] == 4 && counts[2] == 8 && counts[3] == 10);
    xo_archive_tests_destroy(tests);
}
END_TEST

static const struct {
    int cols, matches, games, queries, subtask;
} boundaries[] = {{1, 1000, 1, 1000, 1}, {1, 1001, 1, 0, 3}, {1, 0, 0, 1001, 3}, {1, 1, 2, 0, 3},
                  {2, 1000, 1, 1000, 1}, {2, 1001, 0, 0, 2}, {2, 0, 0, 1001, 2}, {2, 1, 2, 0, 2}};

START_TEST(the_subtasks_meet_at_their_bounds)
{
    xo_buffer text = {0};
    xo_putf(&text, "2\n1 %d 0\n%d\n", boundaries[_i].cols, boundaries[_i].matches);
    for (int i = 0; i < boundaries[_i].matches; i++)
        xo_putf(&text, "0 0 0 0 0 0 %d\n%s\n", boundaries[_i].games,
                ((const char *[]){"", "0", "0 0"})[boundaries[_i].games]);
    xo_putf(&text, "%d\n", boundaries[_i].queries);
    for (int i = 0; i < boundaries[_i].queries; i++)
        xo_put(&text, boundaries[_i].cols == 1 ? "X\n" : "XO\n");
    xo_put(&text, "2 2 0\n0\n0\n");
    ck_assert_int_eq(subtask_of(&text), boundaries[_i].subtask);
    xo_buffer_destroy(&text);
}
END_TEST

static const struct {
    const char *text, *message;
    long line, column;
} bad[] = {{"1\n1 2 0\n0\n1\nXX\n", "with 2 X and 0 O (test 1, query 1)", 5, 1},
           {"1\n5 5 0\n", "for at most 24 cells", 2, 3},
           {"0", "the file has no test", 1, 2},
           {"1\n1 2 0\n0\n100001\n", "more than 100000 queries (test 1)", 5, 1},
           {"1\n1 2 1\n1\n0 0 0 0 0 0 2\n0 1\n0\n", "match 1, game 2", 0, 0}};

START_TEST(a_bad_input_is_refused_with_its_place)
{
    xo_span span = {bad[_i].text, strlen(bad[_i].text)};
    xo_input input;
    xo_input_init(&input, xo_span_source(&span));
    xo_buffer spelt = {0};
    xo_report report;
    int subtask = 0;
    ck_assert(!xo_validate_archives(&input, &spelt, &subtask, &report));
    REQUIRE_TEXT(report.message, bad[_i].message);
    ck_assert_int_eq(report.line, bad[_i].line);
    ck_assert_int_eq(report.column, bad[_i].column);
    xo_buffer_destroy(&spelt);
    xo_input_destroy(&input);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(slow_tests, each_test_is_in_its_subtask);
    ADD_TABLE(tests, the_subtasks_meet_at_their_bounds, boundaries);
    ADD_TABLE(tests, a_bad_input_is_refused_with_its_place, bad);
}
