/* The verifier, the generator, the readers and the oracle each say what a rule means. */
#include "meaning.h"
#include "oracle.h"
#include "play_rule.h"
#include "suite.h"

static void require_same(oracle_player truth, xo_player_meaning verifier, xo_player_rule generator)
{
    ck_assert(verifier.exact == truth.exact && generator.exact == truth.exact);
    ck_assert(verifier.shuts == truth.shuts && generator.shuts == truth.shuts);
    ck_assert(verifier.fouls == truth.fouls && generator.fouls == truth.fouls);
}

START_TEST(all_agree_on_each_rule)
{
    xo_rule_id rule = (xo_rule_id)_i;
    oracle_meaning truth = oracle_meaning_of(rule);
    xo_meaning verifier = xo_meaning_of(rule);
    xo_play_rule generator = xo_play_rule_of(rule);
    require_same(truth.x, verifier.x, generator.players[0]);
    require_same(truth.o, verifier.o, generator.players[1]);
    ck_assert_int_eq(verifier.only_k, truth.only_k);
    ck_assert_int_eq(generator.only_k, truth.only_k);
    for (int k = XO_MIN_K; k <= XO_MAX_K; k++) {
        xo_report report;
        bool fits = oracle_k_for(rule, k) == k;
        REQUIRE(xo_can_decide(verifier, k) == fits && xo_rule_fits_k(rule, k, &report) == fits,
                "%s with K = %d", xo_rule_name(_i), k);
    }
}
END_TEST

enum { EXACT = 1, SHUTS = 2, FOULS = 4, KINDS_OF_PLAYER = 8 };

static xo_player_meaning player_with(int bits)
{
    return (xo_player_meaning){bits & EXACT, bits & SHUTS, bits & FOULS};
}

START_TEST(of_all_meanings_the_verifier_takes_only_those_that_it_has_code_for)
{
    int x = _i / KINDS_OF_PLAYER, o = _i % KINDS_OF_PLAYER;
    bool is_even = x == o && !(x & FOULS);
    bool is_like_renju = x == (EXACT | FOULS) && (o == 0 || o == EXACT);
    xo_meaning meaning = {.is_known = true, .x = player_with(x), .o = player_with(o)};
    for (int k = 4; k <= 6; k++) {
        bool has_code = is_even || (is_like_renju && k == 5);
        meaning.only_k = 0;
        ck_assert_int_eq(xo_can_decide(meaning, k), has_code);
        meaning.only_k = 4;
        ck_assert_int_eq(xo_can_decide(meaning, k), has_code && k == 4);
    }
}
END_TEST

START_TEST(a_number_past_the_last_rule_means_nothing)
{
    ck_assert(!xo_can_decide(xo_meaning_of((xo_rule_id)oracle_rule_count()), 5));
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, all_agree_on_each_rule, 0, oracle_rule_count());
    tcase_add_loop_test(tests, of_all_meanings_the_verifier_takes_only_those_that_it_has_code_for,
                        0, KINDS_OF_PLAYER * KINDS_OF_PLAYER);
    tcase_add_test(tests, a_number_past_the_last_rule_means_nothing);
}
