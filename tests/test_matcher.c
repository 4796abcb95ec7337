#include "archive_maker.h"
#include "archive_text.h"
#include "claim_check.h"
#include "match_oracle.h"
#include "match_product.h"
#include "matching.h"
#include "suite.h"

static int compare_with_oracle(const xo_buffer *text)
{
    xo_buffer ours = {0}, truth = {0};
    int status = oracle_solve_matches(text->data, text->length, &truth);
    REQUIRE(product_solve_matches(text->data, text->length, &ours) == status,
            "expected status %d for:\n%.3000s", status, text->data);
    REQUIRE(status != 0 || strcmp(xo_buffer_string(&ours), xo_buffer_string(&truth)) == 0,
            "wrong answers for:\n%.3000s", text->data);
    xo_buffer_destroy(&ours);
    xo_buffer_destroy(&truth);
    return status;
}

static xo_certificate make(xo_archive_plan plan, xo_random *random)
{
    xo_certificate archive;
    xo_report report;
    REQUIRE(xo_make_archive(plan, random, &archive, &report), "%s", report.message);
    return archive;
}

static void put_made(xo_buffer *text, xo_archive_plan plan, xo_random *random)
{
    xo_certificate archive = make(plan, random);
    xo_put_archive(text, &archive.claim.archive);
    xo_certificate_destroy(&archive);
}

START_TEST(agrees_with_the_oracle_on_every_shape)
{
    xo_random random = {4};
    xo_buffer text = {0};
    xo_putf(&text, "%d\n", 84 * 4);
    for (int rows = 1; rows <= 24; rows++) {
        for (int cols = 1; rows * cols <= 24; cols++) {
            put_made(&text, (xo_archive_plan){rows, cols, 99, 60, 5, 60, 50}, &random);
            put_made(&text, (xo_archive_plan){rows, cols, 1, 0, 0, 3, 50}, &random);
            put_made(&text, (xo_archive_plan){rows, cols, 12, 2, 600, 300, 50}, &random);
            put_made(&text, (xo_archive_plan){rows, cols, 0, 2, rows % 2, 0, 50}, &random);
        }
    }
    ck_assert_int_eq(compare_with_oracle(&text), 0);
    xo_buffer_destroy(&text);
}
END_TEST

/* Long enough for the reader's block scan, with every sort of byte in every sort of place. */
START_TEST(agrees_with_the_oracle_on_damaged_text)
{
    static const char bytes[] = "0019-- \n\r\txO+/:\x80";
    xo_random random = {5};
    int seen[3] = {0};
    for (int round = 0; round < 3000; round++) {
        xo_buffer text = {0};
        xo_put(&text, "1\n");
        put_made(&text,
                 (xo_archive_plan){2, 2 + round % 3, round % 100, 1 + round % 2, 300, 20, 50},
                 &random);
        size_t at = (size_t)xo_random_below(&random, (int)text.length);
        text.data[at] = bytes[xo_random_below(&random, sizeof bytes)];
        seen[compare_with_oracle(&text)]++;
        xo_buffer_destroy(&text);
    }
    ck_assert(seen[0] > 100 && seen[1] > 100 && seen[2] > 100);
}
END_TEST

START_TEST(both_name_a_contradiction_late_in_a_long_match)
{
    xo_random random = {(uint64_t)_i};
    xo_certificate archive = make((xo_archive_plan){_i, 23 / _i, 50, 3, 20000, 0, 0}, &random);
    archive.claim.archive.verdicts[2 * 20000 - 2] = 51;
    xo_report fast, plain;
    xo_matching matching = {.unchecked = true};
    ck_assert(!xo_matching_load(&matching, &archive.claim.archive, &fast));
    ck_assert(!xo_check_one(&archive.claim, &plain));
    ck_assert_str_eq(fast.code, "contradiction");
    REQUIRE_TEXT(fast.message, "match 2, game 19999, which has verdict 51");
    ck_assert_str_eq(fast.message, plain.message);
    xo_matching_destroy(&matching);
    xo_certificate_destroy(&archive);
}
END_TEST

static void expect_forgery(xo_archive *archive, size_t index, xo_lookup forged, const char *code,
                           const char *reason)
{
    xo_lookup genuine = archive->lookups[index];
    archive->lookups[index] = forged;
    xo_report report;
    REQUIRE(!xo_check_one(&(xo_claim){XO_MATCHES, .archive = *archive}, &report) &&
                strcmp(report.code, code) == 0,
            "%s", report.message);
    REQUIRE(strtoul(report.message + strlen("lookup"), NULL, 10) == index + 1, "%s",
            report.message);
    REQUIRE_TEXT(report.message, reason);
    archive->lookups[index] = genuine;
}

static void forge_each_field(xo_archive *archive, size_t index)
{
    const xo_lookup genuine = archive->lookups[index];
    xo_lookup forged[11];
    for (size_t i = 0; i < XO_COUNT(forged); i++)
        forged[i] = genuine;
    forged[0].match = 0;
    forged[1].match = 5;
    forged[2].game = 0;
    forged[3].game = 4;
    forged[4].down = -1;
    forged[5].down = 3;
    forged[6].right = -1;
    forged[7].right = 7;
    forged[8].board ^= 1;
    forged[9].verdict++;
    forged[10].known = false;
    for (size_t i = 0; i < 8; i++)
        expect_forgery(archive, index, forged[i], "wrong-lookup",
                       i < 4 ? "not in the archive" : "not from [0,0] to [2,6]");
    expect_forgery(archive, index, forged[8], "wrong-lookup", "but that board shifted");
    expect_forgery(archive, index, forged[9], "wrong-lookup", "whose verdict is");
    expect_forgery(archive, index, forged[10], "missed-lookup", "unknown, but it is match");
}

START_TEST(a_forged_witness_or_a_false_unknown_is_rejected)
{
    xo_random random = {6};
    xo_certificate archive = make((xo_archive_plan){3, 7, 99, 4, 3, 100, 100}, &random);
    xo_report report;
    ck_assert(xo_check_one(&archive.claim, &report));
    for (size_t i = 0; i < archive.claim.archive.lookup_count; i++)
        forge_each_field(&archive.claim.archive, i);
    xo_certificate_destroy(&archive);
}
END_TEST

/* Burnside's lemma: a shift of order m fixes the boards that are made of whole cycles of m cells.
 */
static long boards_fixed(int cells, int crosses, int order)
{
    long ways = crosses % order == 0;
    for (int i = 0; i < crosses / order; i++)
        ways = ways * (cells / order - i) / (i + 1);
    return ways;
}

START_TEST(the_matcher_has_room_for_every_class)
{
    long most = 0;
    for (int rows = 1; rows <= 24; rows++) {
        for (int cols = 1, n = rows; n <= 24; cols++, n += rows) {
            long fixed = 0;
            for (int shift = 0; shift < n; shift++) {
                int order = 1;
                while (shift / cols * order % rows != 0 || shift % cols * order % cols != 0)
                    order++;
                fixed += boards_fixed(n, n / 2, order) * (1 + n % 2);
            }
            most = fixed / n > most ? fixed / n : most;
        }
    }
    ck_assert_int_eq(most, 117572);
    ck_assert_int_le(most, XO_MAX_CLASSES);
}
END_TEST

/* Counts the classes that a game can end in, for the fullest bucket of any shape. */
START_TEST(no_archive_can_crowd_a_bucket)
{
    static unsigned short few[XO_FEW_BUCKETS], many[XO_MANY_BUCKETS];
    int cells = _i;
    for (int rows = 1; rows <= cells; rows++) {
        if (cells % rows != 0)
            continue;
        xo_torus torus = xo_torus_of(rows, cells / rows);
        ck_assert_uint_eq(xo_least_shift(torus, 2), 1); /* or the loop below counts nothing */
        memset(few, 0, sizeof few);
        memset(many, 0, sizeof many);
        /* A least shift starts with a nought. */
        for (xo_bits board = 0; board <= torus.all / 2; board++)
            if (xo_is_balanced(__builtin_popcount(board), cells) &&
                xo_least_shift(torus, board) == board)
                REQUIRE(++few[board % XO_FEW_BUCKETS] <= 64 &&
                            ++many[board % XO_MANY_BUCKETS] <= 12,
                        "%dx%d: a bucket is crowded", rows, cells / rows);
    }
}
END_TEST

START_TEST(an_archive_with_more_games_than_classes_is_answered)
{
    xo_random random = {7};
    xo_certificate archive = make((xo_archive_plan){1, 23, 99, 50000, 4, 2000, 50}, &random);
    xo_report report;
    ck_assert(xo_check_one(&archive.claim, &report));
    ck_assert_str_eq(report.message,
                     "1x23, 200000 games in 50000 matches: consistent, and 2000 lookups are right");
    xo_certificate_destroy(&archive);
}
END_TEST

static void *dirty_memory(size_t size)
{
    void *memory = malloc(size);
    ck_assert_ptr_nonnull(memory);
    return memset(memory, 0xA5, size);
}

/* With few buckets and with many, and enough classes for some to share one. */
START_TEST(an_audit_does_not_depend_on_what_its_memory_held)
{
    xo_random random = {8};
    xo_certificate made = make((xo_archive_plan){1, 23, 99, 1000 * _i, 4, 200, 50}, &random);
    size_t games = made.claim.archive.game_count, matches = made.claim.archive.match_count;
    xo_audit_memory memory = {games,
                              matches,
                              games,
                              dirty_memory(games * sizeof(int32_t)),
                              dirty_memory(matches * sizeof(int32_t)),
                              dirty_memory(matches * sizeof(uint16_t)),
                              dirty_memory(games * sizeof(xo_board_class)),
                              dirty_memory(XO_MANY_BUCKETS * sizeof(int32_t))};
    ck_assert_int_eq(xo_verify(&made.claim, &(xo_memory){.audit = memory}).audit.code,
                     XO_AUDIT_HOLDS);
    free(memory.boards);
    free(memory.games_before);
    free(memory.periods);
    free(memory.classes);
    free(memory.buckets);
    xo_certificate_destroy(&made);
}
END_TEST

/* On six cells X aims at 2, 4 and 0, and O at 4, 5 and 0. A taken cell gives way to the next. */
START_TEST(a_game_can_stop_after_any_move)
{
    xo_torus torus = xo_torus_of(2, 3);
    xo_match match = {{{2, 1, 2}, {4, 1, 1}}, 1};
    static const int taken[] = {2, 4, 5, 0, 1, 3};
    xo_bits free_cells = torus.all, crosses = 0;
    for (int move = 0; move < 6; move++) {
        free_cells -= 1U << taken[move];
        crosses += move % 2 == 0 ? 1U << taken[move] : 0;
        xo_played played = xo_play_game(torus, match, (xo_aims){2, 4}, 1, move + 1);
        ck_assert_uint_eq(played.free_cells, free_cells);
        ck_assert_uint_eq(played.crosses, crosses);
    }
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, a_game_can_stop_after_any_move);
    tcase_add_loop_test(tests, an_audit_does_not_depend_on_what_its_memory_held, 1, 3);
    tcase_add_loop_test(tests, both_name_a_contradiction_late_in_a_long_match, 1, 5);
    tcase_add_test(tests, a_forged_witness_or_a_false_unknown_is_rejected);
    tcase_add_test(tests, agrees_with_the_oracle_on_every_shape);
    tcase_add_test(slow_tests, agrees_with_the_oracle_on_damaged_text);
    tcase_add_test(tests, the_matcher_has_room_for_every_class);
    tcase_add_loop_test(slow_tests, no_archive_can_crowd_a_bucket, 20, 25);
    tcase_add_test(tests, an_archive_with_more_games_than_classes_is_answered);
}
