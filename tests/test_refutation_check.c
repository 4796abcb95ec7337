#include "claim_check.h"
#include "oracle.h"
#include "random.h"
#include "suite.h"

static bool premise_holds(const xo_refutation *c)
{
    int longer = c->rows > c->cols ? c->rows : c->cols, shorter = c->rows + c->cols - longer;
    if (c->draw && (c->reason != XO_COVER || c->t != c->rows * c->cols))
        return false;
    switch (c->reason) {
    case XO_LINE_TOO_LONG:
        return c->k > longer;
    case XO_TOO_FEW_MOVES:
        return c->t < 2 * c->k - 1;
    case XO_TOO_MANY_MOVES:
        return c->t > c->rows * c->cols;
    case XO_FORCED_LINE:
        return shorter == 2 && longer == c->k && c->t == 2 * c->k;
    case XO_COVER:
        break;
    }
    int bound = 2 * (int)c->block_count;
    for (size_t i = 0; i < xo_cell_count(c->rows, c->cols); i++) {
        xo_cell cell = xo_cell_at(i, c->cols);
        bool covered = false;
        for (const xo_cell *b = c->blocks; b < c->blocks + c->block_count; b++) {
            if (b->row < 1 || b->col < 1 || b->row + 1 > c->rows || b->col + 1 > c->cols)
                return false;
            covered |= (cell.row == b->row || cell.row == b->row + 1) &&
                       (cell.col == b->col || cell.col == b->col + 1);
        }
        bound += !covered;
    }
    return c->k == 2 && (c->draw ? c->t : c->t - 1) > bound;
}

static void check_claim(const xo_refutation *claim, unsigned won, bool drawn)
{
    xo_report report;
    bool holds = xo_check_one(&(xo_claim){XO_REFUTATION, .refutation = *claim}, &report);
    REQUIRE(holds == premise_holds(claim) &&
                (holds ? report.verdict == XO_VERIFIED : xo_report_is(&report, XO_BAD_REFUTATION)),
            "%s for %dx%d %d %d: %s", xo_reason_name((int)claim->reason), claim->rows, claim->cols,
            claim->k, claim->t, report.message);
    bool exists = claim->draw ? drawn : won >> claim->t & 1;
    REQUIRE(!holds || !exists, "a false claim is accepted: %s", report.message);
}

static void scatter_blocks(xo_refutation *claim, xo_random *random)
{
    claim->block_count = (size_t)xo_random_below(random, 5);
    for (size_t i = 0; i < claim->block_count; i++) {
        int slack = xo_random_below(random, 8) == 0;
        claim->blocks[i].row = 1 - slack + xo_random_below(random, claim->rows - 1 + 2 * slack);
        claim->blocks[i].col = 1 - slack + xo_random_below(random, claim->cols - 1 + 2 * slack);
    }
}

START_TEST(accepts_a_reason_exactly_when_it_applies_and_never_against_a_real_game)
{
    xo_random random = {3};
    xo_cell blocks[4];
    for (int rows = _i, cols = 1; rows * cols <= 12; cols++) {
        for (int k = 2; k <= 7; k++) {
            unsigned won = oracle_winning_moves(rows, cols, k);
            bool drawn = oracle_can_draw(rows, cols, k);
            for (int round = 0; round < 100 * 16; round++) {
                xo_refutation claim = {rows, cols, k, round % 16, .blocks = blocks};
                claim.reason = round / 16 <= XO_FORCED_LINE ? (xo_reason)(round / 16) : XO_COVER;
                scatter_blocks(&claim, &random);
                check_claim(&claim, won, drawn);
                claim.draw = true;
                check_claim(&claim, won, drawn);
            }
        }
    }
}
END_TEST

/* A cell left marked by an earlier claim would tighten the bound, and let a false cover hold. */
START_TEST(a_cover_does_not_depend_on_what_its_memory_held)
{
    bool covered[] = {true, true, true, true, true, true};
    xo_refutation claim = {2, 3, 2, 5, XO_COVER, &(xo_cell){1, _i}, 1, false};
    xo_refutation_finding found = xo_check_refutation(&claim, covered);
    ck_assert_int_eq(found.code, XO_REFUTATION_WEAK_COVER);
    ck_assert_uint_eq(found.uncovered, 2);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, a_cover_does_not_depend_on_what_its_memory_held, 1, 3);
    tcase_add_loop_test(
        tests, accepts_a_reason_exactly_when_it_applies_and_never_against_a_real_game, 1, 13);
}
