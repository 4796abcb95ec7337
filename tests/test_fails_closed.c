/* Whatever the verifier can't check, it doesn't accept. */
#include "claim_check.h"
#include "explain.h"
#include "pseudolosovia_marks.h"
#include "pseudolosovia_replay.h"
#include "suite.h"

static char board[] = "XXO.";
static xo_cell moves[] = {{1, 1}, {2, 1}, {1, 2}};
static xo_match match = {{{2, 0, 1}, {4, 0, 0}}, 2};
static int8_t verdicts[] = {1, -1};
static xo_lookup unknown = {.board = 7};

static xo_claim true_claim(xo_kind kind)
{
    switch (kind) {
    case XO_GAME:
        return (xo_claim){kind, .game = {2, 2, 2, 3, .result = XO_X_WINS, .board = board,
                                         .moves = moves, .move_count = 3}};
    case XO_REFUTATION:
        return (xo_claim){kind, .refutation = {2, 2, 2, 4, XO_COVER, moves, 1, false}};
    case XO_MATCHES:
        break;
    }
    return (xo_claim){kind, .archive = {2, 3, 1, &match, verdicts, &unknown, 1, 2, 1}};
}

static void expect_unchecked(xo_claim claim, const char *why)
{
    xo_report report;
    REQUIRE(!xo_check_one(&claim, &report) && xo_report_is(&report, XO_INTERNAL_ERROR), "%s: %s",
            why, report.message);
}

START_TEST(a_zeroed_finding_does_not_hold)
{
    xo_claim claim = true_claim((xo_kind)_i);
    xo_report report;
    REQUIRE(xo_check_one(&claim, &report), "%s", report.message);
    static const xo_finding zeroed;
    ck_assert(!xo_explain(&claim, &zeroed, (xo_naming){0}, &report));
    ck_assert_str_eq(report.code, "internal-error");
}
END_TEST

START_TEST(words_cannot_change_a_verdict)
{
    xo_claim claim = true_claim(XO_GAME);
    xo_memory memory = {0};
    xo_finding finding;
    xo_report report;
    ck_assert(xo_check(&memory, &claim, &finding, &report));
    finding.holds = false;
    ck_assert(!xo_explain(&claim, &finding, (xo_naming){0}, &report));
    ck_assert_int_eq(report.verdict, XO_FAILED);
    xo_memory_destroy(&memory);
}
END_TEST

START_TEST(a_claim_with_too_little_memory_does_not_hold)
{
    xo_claim claim = true_claim((xo_kind)_i);
    xo_memory memory = {0};
    xo_finding finding;
    xo_report report;
    ck_assert(!xo_verify(&claim, &memory).holds);
    ck_assert(xo_check(&memory, &claim, &finding, &report));
    xo_memory exact = memory;
    exact.audit.games = 2;
    exact.audit.matches = 1;
    exact.audit.class_room = 2;
    ck_assert(xo_verify(&claim, &exact).holds);
    xo_memory short_of[] = {exact, exact, exact, exact};
    for (size_t i = 0; i < XO_COUNT(short_of); i++) {
        short_of[i].squares = 15;
        short_of[i].cells = 3;
    }
    short_of[0].audit.games = 1;
    short_of[1].audit.matches = 0;
    short_of[2].audit.buckets = NULL;
    short_of[3].audit.class_room = 1;
    for (size_t i = 0; i < XO_COUNT(short_of); i++)
        REQUIRE(!xo_verify(&claim, &short_of[i]).holds, "shortage %zu", i);
    xo_memory_destroy(&memory);
}
END_TEST

START_TEST(an_unknown_kind_rule_or_reason_does_not_hold)
{
    xo_claim claim = true_claim(XO_GAME);
    claim.game.rule = (xo_rule_id)99;
    expect_unchecked(claim, "rule");
    claim = true_claim(XO_REFUTATION);
    claim.refutation.reason = (xo_reason)99;
    expect_unchecked(claim, "reason");
    claim.kind = (xo_kind)99;
    ck_assert(!xo_verify(&claim, &(xo_memory){0}).holds);
}
END_TEST

START_TEST(a_claim_outside_the_limits_does_not_hold)
{
    static const xo_question outside[] = {{0, 2, 2, 3},    {1001, 2, 2, 3},        {2, 0, 2, 3},
                                          {2, 1001, 2, 3}, {2, 2, 1, 3},           {2, 2, 1001, 3},
                                          {2, 2, 2, -1},   {2, 2, 2, XO_MAX_T + 1}};
    for (size_t i = 0; i < XO_COUNT(outside); i++) {
        xo_question q = outside[i];
        REQUIRE(
            xo_check_game(&(xo_game){q.rows, q.cols, q.k, q.t, .is_record = true}, NULL, NULL)
                        .code == XO_GAME_UNCHECKED &&
                xo_check_refutation(
                    &(xo_refutation){q.rows, q.cols, q.k, q.t, .reason = XO_TOO_FEW_MOVES}, NULL)
                        .code == XO_REFUTATION_UNCHECKED,
            "%dx%d %d %d", q.rows, q.cols, q.k, q.t);
    }
    xo_claim claim = true_claim(XO_GAME);
    claim.game.move_count = (size_t)XO_MAX_T + 1;
    expect_unchecked(claim, "moves");
    claim = true_claim(XO_REFUTATION);
    claim.refutation.block_count = (size_t)XO_MAX_T + 1;
    expect_unchecked(claim, "blocks");
}
END_TEST

START_TEST(an_archive_that_no_reader_would_give_does_not_hold)
{
    xo_claim odd[10];
    for (size_t i = 0; i < XO_COUNT(odd); i++)
        odd[i] = true_claim(XO_MATCHES);
    odd[0].archive.rows = 0;
    odd[1].archive.cols = 0;
    odd[2].archive.cols = 13;
    odd[3].archive.game_count = 1;
    odd[4].archive.matches = &(xo_match){{{6, 0, 1}, {4, 0, 0}}, 2};
    odd[5].archive.matches = &(xo_match){{{2, 0, 1}, {6, 0, 0}}, 2};
    odd[6].archive.lookups = &(xo_lookup){.board = 64};
    odd[7].archive.matches = &(xo_match){{{2, 6, 1}, {4, 0, 0}}, 2};
    odd[8].archive.matches = &(xo_match){{{2, 0, 6}, {4, 0, 0}}, 2};
    odd[9].archive.rows = odd[9].archive.cols = 1 << 16;
    static const char *const why[] = {"rows",  "columns", "cells", "games", "X's x",
                                      "O's x", "a board", "a",     "c",     "an overflow"};
    for (size_t i = 0; i < XO_COUNT(odd); i++)
        expect_unchecked(odd[i], why[i]);
}
END_TEST

/* Each claim is at fault so early that the rest of its long list is never read. */
START_TEST(a_count_at_its_limit_is_checked_and_one_past_it_is_not)
{
    int past = _i;
    xo_cell repeated[] = {{2, 2}, {2, 2}};
    xo_game game = {2, 2, 2, XO_MAX_T, .moves = repeated, .move_count = (size_t)(XO_MAX_T + past)};
    xo_game_finding replay = xo_check_game(&game, (xo_square[16]){0}, NULL);
    ck_assert_int_eq(replay.code, past ? XO_GAME_UNCHECKED : XO_GAME_OCCUPIED);
    ck_assert_int_eq(replay.move, past ? 0 : 2);

    xo_refutation cover = {2, 2, 2, 4, XO_COVER, repeated, game.move_count, false};
    xo_refutation_finding bound = xo_check_refutation(&cover, NULL);
    ck_assert_int_eq(bound.code, past ? XO_REFUTATION_UNCHECKED : XO_REFUTATION_BLOCK_OFF_BOARD);
    ck_assert_uint_eq(bound.block, past ? 0 : 1);

    xo_match endless = {{{0, 0, 0}, {0, 0, 0}}, (uint32_t)(XO_MAX_COUNT + past)};
    xo_archive archive = {1, 2, 1, &endless, verdicts, NULL, 1, endless.games, 0};
    ck_assert_int_eq(xo_archive_in_limits(archive), !past);
}
END_TEST

/* The match's two games have boards of different classes. */
START_TEST(a_class_with_no_room_is_not_written_and_not_accepted)
{
    static int32_t buckets[XO_MANY_BUCKETS];
    xo_board_class classes[2] = {{0}, {-7, -7, -7}};
    xo_audit_memory memory = {
        2, 1, 1, (int32_t[2]){0}, (int32_t[1]){0}, (uint16_t[1]){0}, classes, buckets};
    xo_claim claim = true_claim(XO_MATCHES);
    ck_assert_int_eq(xo_audit_all(&claim.archive, memory).code, XO_AUDIT_UNCHECKED);
    ck_assert(classes[1].least == -7 && classes[1].first == -7 && classes[1].next == -7);
    memory.class_room = 2;
    ck_assert_int_eq(xo_audit_all(&claim.archive, memory).code, XO_AUDIT_HOLDS);
}
END_TEST

START_TEST(a_board_with_every_cell_crossed_is_still_a_board)
{
    xo_claim claim = true_claim(XO_MATCHES);
    claim.archive.lookups = &(xo_lookup){.board = 63};
    xo_report report;
    REQUIRE(xo_check_one(&claim, &report), "%s", report.message);
}
END_TEST

START_TEST(lookups_need_an_audit_and_marks_need_every_query)
{
    ck_assert_int_eq(xo_audit_lookups((xo_audit){0}, NULL, 0).code, XO_AUDIT_UNCHECKED);
    ck_assert_int_eq(xo_check_marks(&(xo_marks){1}, 2), XO_AUDIT_UNCHECKED);
}
END_TEST

START_TEST(a_move_that_makes_no_line_is_given_none)
{
    xo_rules rules = {2, 2, 2, false, false};
    xo_square grid[4 * 4] = {0};
    const xo_cell move = {1, 2};
    ck_assert_int_eq(xo_kernel_replay(rules, &move, 1, grid).ending, XO_ENDS_NO_LINE);
    ck_assert_int_eq(xo_last_line(rules, grid, &move, 1).length, 0);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, a_move_that_makes_no_line_is_given_none);
    tcase_add_loop_test(tests, a_zeroed_finding_does_not_hold, XO_GAME, XO_MATCHES + 1);
    tcase_add_test(tests, words_cannot_change_a_verdict);
    tcase_add_loop_test(tests, a_claim_with_too_little_memory_does_not_hold, XO_GAME,
                        XO_MATCHES + 1);
    tcase_add_test(tests, an_unknown_kind_rule_or_reason_does_not_hold);
    tcase_add_test(tests, a_claim_outside_the_limits_does_not_hold);
    tcase_add_test(tests, an_archive_that_no_reader_would_give_does_not_hold);
    tcase_add_loop_test(tests, a_count_at_its_limit_is_checked_and_one_past_it_is_not, 0, 2);
    tcase_add_test(tests, a_class_with_no_room_is_not_written_and_not_accepted);
    tcase_add_test(tests, a_board_with_every_cell_crossed_is_still_a_board);
    tcase_add_test(tests, lookups_need_an_audit_and_marks_need_every_query);
}
