#include "generator.h"
#include "suite.h"
#include "sweep.h"

static xo_sweep_tally sweep(xo_sweep_plan plan)
{
    xo_sweep_tally tally;
    xo_report report;
    REQUIRE(xo_sweep(&plan, &tally, &report), "%s", report.message);
    return tally;
}

START_TEST(shards_are_even_and_add_up_to_the_counts_by_formula)
{
    int64_t inputs = 0, games = 0, moves = 0;
    for (int n = 3; n <= 14; n++) {
        for (int k = 2; k <= n; k++) {
            int first = 2 * k - 1, last = k == 2 ? n * ((n + 1) / 2) + 1 : n * n;
            inputs += (int64_t)n * n;
            games += last - first + 1;
            moves += (int64_t)(first + last) * (last - first + 1) / 2;
        }
    }
    int64_t share = inputs / _i, move_share = moves / _i;
    for (int shard = 0; shard < _i; shard++) {
        xo_sweep_tally tally =
            sweep((xo_sweep_plan){3, 14, shard + 1, shard, _i, .generate = xo_generate});
        ck_assert_int_le(llabs((int64_t)tally.inputs - share), 1);
        ck_assert_int_le(llabs((int64_t)tally.moves - move_share), move_share / 20);
        ck_assert_uint_eq(tally.games + tally.refutations, tally.inputs);
        inputs -= (int64_t)tally.inputs;
        games -= (int64_t)tally.games;
        moves -= (int64_t)tally.moves;
    }
    ck_assert(inputs == 0 && games == 0 && moves == 0);
}
END_TEST

static bool repeats_a_move(xo_question q, const uint64_t *seed, xo_certificate *answer,
                           xo_report *report)
{
    bool made = xo_generate(q, seed, answer, report);
    if (q.k == 4 && q.t >= 16 && answer->claim.kind == XO_GAME)
        answer->claim.game.moves[5] = answer->claim.game.moves[1];
    return made;
}

static bool answers_the_next_t(xo_question q, const uint64_t *seed, xo_certificate *answer,
                               xo_report *report)
{
    q.t += q.rows == 5 && q.k == 4 && q.t == 16;
    return xo_generate(q, seed, answer, report);
}

static bool gives_up(xo_question q, const uint64_t *seed, xo_certificate *answer, xo_report *report)
{
    if (q.rows != 6 || q.k != 3 || q.t != 36)
        return xo_generate(q, seed, answer, report);
    *answer = (xo_certificate){
        .claim = {XO_REFUTATION, .refutation = {6, 6, 3, 36, .reason = XO_LINE_TOO_LONG}}};
    return true;
}

static const struct {
    bool (*generate)(xo_question, const uint64_t *, xo_certificate *, xo_report *);
    unsigned failures;
    xo_question first, last_listed;
    const char *code;
} faulty[] = {{repeats_a_move, 1 + 10 + 21, {4, 4, 4, 16}, {5, 5, 4, 24}, "occupied"},
              {answers_the_next_t, 1, {5, 5, 4, 16}, {5, 5, 4, 16}, "wrong-result"},
              {gives_up, 1, {6, 6, 3, 36}, {6, 6, 3, 36}, "bad-refutation"}};

START_TEST(a_faulty_generator_is_caught_whatever_the_jobs)
{
    for (int jobs = 1; jobs <= 4; jobs++) {
        xo_sweep_tally tally =
            sweep((xo_sweep_plan){2, 6, jobs, 0, 1, .generate = faulty[_i].generate});
        ck_assert_uint_eq(tally.failures, faulty[_i].failures);
        ck_assert_mem_eq(&tally.first[0].question, &faulty[_i].first, sizeof(xo_question));
        ck_assert_mem_eq(&tally.first[tally.listed - 1].question, &faulty[_i].last_listed,
                         sizeof(xo_question));
        ck_assert_str_eq(tally.first[0].report.code, faulty[_i].code);
    }
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, shards_are_even_and_add_up_to_the_counts_by_formula, 1, 6);
    ADD_TABLE(tests, a_faulty_generator_is_caught_whatever_the_jobs, faulty);
}
