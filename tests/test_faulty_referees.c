/* The fixtures pass a right referee and catch every faulty one, and each game is a trap for the
 * fault that its case is named for. */
#include "fixture_set.h"
#include "referees.h"
#include "suite.h"

enum { SQUARE = 1, RECTANGLE = 2, CONNECT_FOUR = 4, FIVE_WITH_GRAVITY = 8 };

static const struct {
    int bit, rows, cols, k;
    bool gravity;
} boards[] = {{SQUARE, 15, 15, 5, false},
              {RECTANGLE, 11, 17, 5, false},
              {CONNECT_FOUR, 6, 7, 4, true},
              {FIVE_WITH_GRAVITY, 12, 13, 5, true}};

enum {
    FREESTYLE = 1 << XO_FREESTYLE,
    RENJU = 1 << XO_RENJU,
    CARO = 1 << XO_CARO,
    EITHER_EXACT = 1 << XO_EXACT | 1 << XO_EXACT_CARO,
    EITHER_CARO = CARO | 1 << XO_EXACT_CARO,
    RULE_COUNT = XO_EXACT_CARO + 1,
    ALL_RULES = (1 << RULE_COUNT) - 1
};

/* Where a fault is none, since the referee then does just what a right one does. There it must
 * pass every game. Everywhere else it must be caught. */
static const struct {
    int boards, rules;
} harmless[FAULT_COUNT] = {
    [NO_FAULT] = {.rules = ALL_RULES},
    [SWAPS_ROWS_AND_COLUMNS] = {.boards = SQUARE},
    [ASSUMES_15_BY_15] = {.boards = ~RECTANGLE},
    [ASSUMES_K_IS_5] = {.boards = ~CONNECT_FOUR},
    [ASSUMES_K_IS_4] = {.boards = CONNECT_FOUR},
    /* Only where an overline lets play go on can a stone have K others on one side. */
    [LOOKS_ONLY_K_MINUS_1_AWAY] = {.rules = ~EITHER_EXACT},
    [WANTS_EXACTLY_K] = {.rules = EITHER_EXACT},
    [TAKES_K_OR_MORE] = {.rules = FREESTYLE | CARO},
    [OVERLINE_IS_ONLY_K_PLUS_1] = {.rules = FREESTYLE | CARO},
    [OVERLINE_HIDES_LINE] = {.rules = FREESTYLE | CARO},
    [STONE_PAST_GAP_IS_OVERLINE] = {.rules = FREESTYLE | CARO},
    [SHUTS_UNDER_ANY_RULE] = {.rules = EITHER_CARO},
    [NEVER_SHUTS] = {.rules = ~EITHER_CARO},
    [EDGE_SHUTS] = {.rules = ~EITHER_CARO},
    [ONE_END_SHUTS] = {.rules = ~EITHER_CARO},
    [SHUTS_FROM_A_DISTANCE] = {.rules = ~EITHER_CARO},
    [SHUTS_OVERLINES] = {.rules = ~CARO},
    [SHUT_RUN_HIDES_LINE] = {.rules = ~EITHER_CARO},
};

static bool is_harmless(fault flaw, int board, xo_rule rule)
{
    return harmless[flaw].boards & board || harmless[flaw].rules >> rule & 1 ||
           (flaw >= WHITE_FOULS_TOO && rule != XO_RENJU);
}

/* Under these rules, the last move of every game of the case fools one of these referees. */
static const struct {
    const char *name;
    int rules;
    fault flaws[4];
} traps[] = {
    {"line-end", ALL_RULES, {FORGETS_LAST_STONE}},
    {"line-inside", ALL_RULES, {NEVER_ADDS_BOTH_WAYS}},
    {"line-past-gap", EITHER_EXACT, {STONE_PAST_GAP_IS_OVERLINE}},
    {"double-line", ALL_RULES, {WANTS_EXACTLY_ONE_LINE}},
    {"one-short", ALL_RULES, {COUNTS_LAST_STONE_TWICE}},
    {"bent", ALL_RULES, {KEEPS_COUNT_BETWEEN_DIRECTIONS}},
    {"wrap-around", FREESTYLE, {INDEXES_MODULO_SIZE}},
    {"wrap-flat",
     FREESTYLE,
     {FLAT_ROWS_FROM_TOP, FLAT_ROWS_FROM_BOTTOM, FLAT_COLUMNS_FROM_TOP, BITBOARD_WITHOUT_SENTINEL}},
    {"gap", FREESTYLE, {COUNTS_OVER_GAPS}},
    {"split", FREESTYLE, {COUNTS_OVER_OPPONENT}},
    {"overline", ALL_RULES, {WANTS_EXACTLY_K, TAKES_K_OR_MORE}},
    {"joined-runs", ALL_RULES, {WANTS_EXACTLY_K, OVERLINE_IS_ONLY_K_PLUS_1}},
    {"overline-grows", EITHER_EXACT, {OVERLINE_IS_ONLY_K_PLUS_1}},
    {"line-and-overline", EITHER_EXACT, {OVERLINE_HIDES_LINE}},
    {"shut", ALL_RULES, {NEVER_SHUTS, SHUTS_UNDER_ANY_RULE}},
    {"half-shut", EITHER_CARO, {ONE_END_SHUTS}},
    {"shut-by-edge", EITHER_CARO, {EDGE_SHUTS}},
    {"shut-at-a-distance", EITHER_CARO, {SHUTS_FROM_A_DISTANCE}},
    {"shut-overline", CARO, {SHUTS_OVERLINES}},
    {"line-and-shut", EITHER_CARO, {SHUT_RUN_HIDES_LINE}},
    {"double-three", RENJU, {ALLOWS_DOUBLE_THREE, WHITE_FOULS_TOO}},
    {"double-three-broken", RENJU, {MISSES_BROKEN_THREES, WHITE_FOULS_TOO}},
    {"double-four", RENJU, {ALLOWS_DOUBLE_FOUR, WHITE_FOULS_TOO}},
    {"double-four-in-line", RENJU, {ONE_FOUR_A_DIRECTION, WHITE_FOULS_TOO}},
    {"double-three-one-way", RENJU, {EVERY_EXTENSION_MUST_BE_PLAIN}},
    {"double-three-nested", RENJU, {RECURSES_ONLY_ONCE}},
    {"straight-four", RENJU, {STRAIGHT_FOUR_IS_TWO}},
    {"four-three", RENJU, {FOUR_IS_ALSO_THREE}},
    {"false-four", RENJU, {FOUR_MAY_BE_DEAD, SIX_COMPLETES_A_FOUR}},
    {"false-three-blocked", RENJU, {THREE_MAY_BE_BLOCKED}},
    {"false-three-edge", RENJU, {EDGE_IS_FREE, THREE_MAY_BE_BLOCKED}},
    {"false-three-overline", RENJU, {SIX_COMPLETES_A_FOUR}},
    {"false-three-five", RENJU, {EXTENSION_MAY_BE_FIVE}},
    {"false-three-double-four", RENJU, {ALLOWS_DOUBLE_FOUR}},
    {"false-three-double-three", RENJU, {EXTENSION_MAY_FOUL}},
    {"five-and-double-three", RENJU, {FOUL_BEFORE_FIVE}},
    {"five-and-double-four", RENJU, {FOUL_BEFORE_FIVE}},
    {"draw", ALL_RULES, {NEVER_DRAWS}},
    {"one-cell-from-draw", ALL_RULES, {DRAWS_A_MOVE_EARLY}},
    {"last-cell-win", ALL_RULES, {DRAW_BEFORE_WIN}},
};

static void require_trap(const fixture *game, int index)
{
    size_t row = 0;
    while (row < XO_COUNT(traps) && strcmp(traps[row].name, game->name) != 0)
        row++;
    if (row == XO_COUNT(traps))
        ck_abort_msg("no referee is listed for %s", game->name);
    bool fooled = !(traps[row].rules >> game->game.rule & 1);
    for (size_t i = 0; i < XO_COUNT(traps[row].flaws) && traps[row].flaws[i]; i++)
        fooled |= !referee_is_right_at_the_end(traps[row].flaws[i], &game->game);
    REQUIRE(fooled, "%dx%d, %s: game %d, %s, is no trap", game->game.rows, game->game.cols,
            xo_rule_name((int)game->game.rule), index + 1, game->name);
}

static bool is_caught(fault flaw, const fixture_set *set)
{
    for (int i = 0; i < set->count; i++)
        if (!referee_is_right(flaw, &set->games[i].game))
            return true;
    return false;
}

static void try_referees(int board, xo_variant variant)
{
    fixture_set *set = fixture_set_make(variant, 0);
    for (fault flaw = NO_FAULT; flaw < FAULT_COUNT; flaw++) {
        bool caught = is_caught(flaw, set);
        REQUIRE(caught != is_harmless(flaw, board, variant.rule), "%dx%d, %s: fault %d was %s",
                variant.rows, variant.cols, xo_rule_name((int)variant.rule), (int)flaw,
                caught ? "caught" : "missed");
    }
    for (int i = 0; i < set->count; i++)
        require_trap(&set->games[i], i);
    fixture_set_free(set);
}

START_TEST(each_fault_is_caught_wherever_it_is_one)
{
    int board = _i / RULE_COUNT;
    xo_variant variant = {boards[board].rows, boards[board].cols, boards[board].k,
                          (xo_rule)(_i % RULE_COUNT), boards[board].gravity};
    xo_report report;
    /* Renju needs K = 5, so Connect Four has none. FIVE_WITH_GRAVITY stands in for it. */
    if (boards[board].bit == CONNECT_FOUR && variant.rule == XO_RENJU)
        ck_assert(!xo_rule_fits_k(variant.rule, variant.k, &report));
    else
        try_referees(boards[board].bit, variant);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, each_fault_is_caught_wherever_it_is_one, 0,
                        (int)XO_COUNT(boards) * RULE_COUNT);
}
