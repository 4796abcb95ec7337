/* The fixtures pass a right referee and catch every faulty one, and each game is a trap for the
 * fault that its case is named for. */
#include "fixture_set.h"
#include "oracle.h"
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

/* What may be true of a rule. The tables below list rules by these, and never by name. */
enum {
    ALL_RULES = 1 << 0,
    PLAIN = 1 << 1,
    OVERLINES_WIN = 1 << 2,
    NO_OVERLINE_WINS = 1 << 3,
    OVERLINES_END_PLAY = 1 << 4,
    OVERLINES_ARE_IDLE = 1 << 5,
    SHUTS = 1 << 6,
    NO_SHUTTING = 1 << 7,
    SHUT_OVERLINES_WIN = 1 << 8,
    FOULS = 1 << 9
};

static int traits_of(xo_rule_id rule)
{
    oracle_player x = oracle_meaning_of(rule).x, o = oracle_meaning_of(rule).o;
    bool overlines_win = !x.exact && !o.exact, shuts = x.shuts || o.shuts;
    bool x_is_idle = x.exact && !x.fouls, o_is_idle = o.exact && !o.fouls;
    return ALL_RULES | (overlines_win && !shuts && !x.fouls ? PLAIN : 0) |
           (overlines_win ? OVERLINES_WIN : 0) | (x.exact && o.exact ? NO_OVERLINE_WINS : 0) |
           (!x_is_idle && !o_is_idle ? OVERLINES_END_PLAY : 0) |
           (x_is_idle && o_is_idle ? OVERLINES_ARE_IDLE : 0) | (shuts ? SHUTS : NO_SHUTTING) |
           (shuts && overlines_win ? SHUT_OVERLINES_WIN : 0) | (x.fouls ? FOULS : 0);
}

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
    [LOOKS_ONLY_K_MINUS_1_AWAY] = {.rules = OVERLINES_END_PLAY},
    [WANTS_EXACTLY_K] = {.rules = NO_OVERLINE_WINS},
    [TAKES_K_OR_MORE] = {.rules = OVERLINES_WIN},
    [OVERLINE_IS_ONLY_K_PLUS_1] = {.rules = OVERLINES_WIN},
    [OVERLINE_HIDES_LINE] = {.rules = OVERLINES_WIN},
    [STONE_PAST_GAP_IS_OVERLINE] = {.rules = OVERLINES_WIN},
    [LOSES_RUN_BETWEEN_TWO_GAPS] = {.boards = CONNECT_FOUR, .rules = NO_OVERLINE_WINS},
    [SHUTS_UNDER_ANY_RULE] = {.rules = SHUTS},
    [NEVER_SHUTS] = {.rules = NO_SHUTTING},
    [EDGE_SHUTS] = {.rules = NO_SHUTTING},
    [ONE_END_SHUTS] = {.rules = NO_SHUTTING},
    [SHUTS_FROM_A_DISTANCE] = {.rules = NO_SHUTTING},
    [SHUTS_OVERLINES] = {.rules = NO_SHUTTING | NO_OVERLINE_WINS},
    [SHUT_RUN_HIDES_LINE] = {.rules = NO_SHUTTING},
};

/* Under gravity these need more free cells with stones around them than the fixtures find room for.
 */
static bool may_be_missed(fault flaw, int board)
{
    return board == FIVE_WITH_GRAVITY &&
           (flaw == RECURSES_ONLY_TWICE || flaw == RECURSES_ONLY_THRICE);
}

static bool is_harmless(fault flaw, int board, xo_rule_id rule)
{
    return harmless[flaw].boards & board || harmless[flaw].rules & traits_of(rule) ||
           (flaw >= WHITE_FOULS_TOO && !(traits_of(rule) & FOULS));
}

/* Under these rules, the last move of every game of the case fools one of these referees. */
static const struct {
    const char *name;
    int rules;
    fault flaws[4];
} traps[] = {
    {"line-end", ALL_RULES, {FORGETS_LAST_STONE}},
    {"line-inside", ALL_RULES, {NEVER_ADDS_BOTH_WAYS}},
    {"line-past-gap", NO_OVERLINE_WINS, {STONE_PAST_GAP_IS_OVERLINE}},
    {"double-line", ALL_RULES, {WANTS_EXACTLY_ONE_LINE}},
    {"one-short", ALL_RULES, {COUNTS_LAST_STONE_TWICE}},
    {"bent", ALL_RULES, {KEEPS_COUNT_BETWEEN_DIRECTIONS}},
    {"wrap-around", PLAIN, {INDEXES_MODULO_SIZE}},
    {"wrap-flat",
     PLAIN,
     {FLAT_ROWS_FROM_TOP, FLAT_ROWS_FROM_BOTTOM, FLAT_COLUMNS_FROM_TOP, BITBOARD_WITHOUT_SENTINEL}},
    {"gap", PLAIN, {COUNTS_OVER_GAPS}},
    {"split", PLAIN, {COUNTS_OVER_OPPONENT}},
    {"overline", ALL_RULES, {WANTS_EXACTLY_K, TAKES_K_OR_MORE}},
    {"joined-runs", ALL_RULES, {WANTS_EXACTLY_K, OVERLINE_IS_ONLY_K_PLUS_1}},
    {"overline-grows", OVERLINES_ARE_IDLE, {OVERLINE_IS_ONLY_K_PLUS_1}},
    {"line-and-overline", OVERLINES_ARE_IDLE, {OVERLINE_HIDES_LINE}},
    {"shut", ALL_RULES, {NEVER_SHUTS, SHUTS_UNDER_ANY_RULE}},
    {"half-shut", SHUTS, {ONE_END_SHUTS}},
    {"shut-by-edge", SHUTS, {EDGE_SHUTS}},
    {"shut-at-a-distance", SHUTS, {SHUTS_FROM_A_DISTANCE}},
    {"shut-overline", SHUT_OVERLINES_WIN, {SHUTS_OVERLINES}},
    {"line-and-shut", SHUTS, {SHUT_RUN_HIDES_LINE}},
    {"double-three", FOULS, {ALLOWS_DOUBLE_THREE, WHITE_FOULS_TOO}},
    {"double-three-broken", FOULS, {MISSES_BROKEN_THREES, WHITE_FOULS_TOO}},
    {"double-four", FOULS, {ALLOWS_DOUBLE_FOUR, WHITE_FOULS_TOO}},
    {"double-four-in-line", FOULS, {ONE_FOUR_A_DIRECTION, WHITE_FOULS_TOO}},
    {"double-three-one-way", FOULS, {EVERY_EXTENSION_MUST_BE_PLAIN}},
    {"double-three-nested", FOULS, {RECURSES_ONLY_ONCE}},
    {"straight-four", FOULS, {STRAIGHT_FOUR_IS_TWO}},
    {"four-three", FOULS, {FOUR_IS_ALSO_THREE}},
    {"false-four", FOULS, {FOUR_MAY_BE_DEAD, SIX_COMPLETES_A_FOUR}},
    {"false-three-blocked", FOULS, {THREE_MAY_BE_BLOCKED}},
    {"false-three-edge", FOULS, {EDGE_IS_FREE, THREE_MAY_BE_BLOCKED}},
    {"false-three-overline", FOULS, {SIX_COMPLETES_A_FOUR}},
    {"false-three-five", FOULS, {EXTENSION_MAY_BE_FIVE}},
    {"false-three-double-four", FOULS, {ALLOWS_DOUBLE_FOUR}},
    {"false-three-double-three", FOULS, {EXTENSION_MAY_FOUL}},
    {"five-and-double-three", FOULS, {FOUL_BEFORE_FIVE}},
    {"five-and-double-four", FOULS, {FOUL_BEFORE_FIVE}},
    {"nested-two-deep", FOULS, {RECURSES_ONLY_ONCE, RECURSES_ONLY_TWICE, EXTENSION_MAY_BE_FIVE}},
    {"nested-three-deep", FOULS, {EXTENSION_MAY_FOUL}},
    {"nested-four-deep", FOULS, {RECURSES_ONLY_ONCE, RECURSES_ONLY_THRICE, EXTENSION_MAY_BE_FIVE}},
    /* These list a whole space, which tests/test_fixture_space.c checks. */
    {"any-short-run", .rules = 0},
    {"any-run-of-k", .rules = 0},
    {"any-long-run", .rules = 0},
    {"two-lines", .rules = 0},
    {"three-lines", .rules = 0},
    {"four-lines", .rules = 0},
    {"shape-further-along", .rules = 0},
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
    bool fooled = !(traps[row].rules & traits_of(game->game.rule));
    for (size_t i = 0; i < XO_COUNT(traps[row].flaws) && traps[row].flaws[i]; i++)
        fooled |= !referee_is_right_at_the_end(traps[row].flaws[i], &game->game);
    REQUIRE(fooled, "%dx%d, %s: game %d, %s, is no trap", game->game.rows, game->game.cols,
            xo_rule_name((int)game->game.rule), index + 1, game->name);
}

/* A fault must show on a last move, which is the one that its game was made for. */
static bool is_caught(fault flaw, const fixture_set *set)
{
    for (int i = 0; i < set->count; i++)
        if (!(flaw == NO_FAULT ? referee_is_right
                               : referee_is_right_at_the_end)(flaw, &set->games[i].game))
            return true;
    return false;
}

static void try_referees(int board, xo_variant variant)
{
    fixture_set *set = fixture_set_make(variant, 0);
    for (fault flaw = NO_FAULT; flaw < FAULT_COUNT; flaw++) {
        bool caught = is_caught(flaw, set);
        REQUIRE(caught != is_harmless(flaw, board, variant.rule) ||
                    (!caught && may_be_missed(flaw, board)),
                "%dx%d, %s: fault %d was %s", variant.rows, variant.cols,
                xo_rule_name((int)variant.rule), (int)flaw, caught ? "caught" : "missed");
    }
    for (int i = 0; i < set->count; i++)
        require_trap(&set->games[i], i);
    fixture_set_free(set);
}

START_TEST(each_fault_is_caught_wherever_it_is_one)
{
    int board = _i / oracle_rule_count();
    xo_variant variant = {boards[board].rows, boards[board].cols, boards[board].k,
                          (xo_rule_id)(_i % oracle_rule_count()), boards[board].gravity};
    xo_report report;
    /* Renju needs K = 5, so Connect Four has none. FIVE_WITH_GRAVITY stands in for it. */
    if (oracle_k_for(variant.rule, variant.k) != variant.k)
        ck_assert(!xo_rule_fits_k(variant.rule, variant.k, &report));
    else
        try_referees(boards[board].bit, variant);
}
END_TEST

/* Faults that the drawn cases alone let through, each with a game that shows it. */
static const struct {
    fault flaw;
    xo_rule_id rule;
    xo_result result;
    const char *moves;
} rare[] = {
    {COUNTS_THREE_FURTHER_ALONG, XO_RENJU, XO_UNFINISHED, "b8 a1 c8 c1 d8 e1 h6 g1 h7 j1 h8"},
    {BORROWS_FROM_SHAPE_FURTHER_ALONG, XO_RENJU, XO_UNFINISHED,
     "k14 a1 j13 a3 k7 a5 k8 a7 k10 a9 i13 a11 k13"},
    {FOUR_EXCUSES_THREES, XO_RENJU, XO_O_WINS, "e8 a1 f8 c1 g8 e1 h6 g1 h7 j1 i9 l1 j10 o1 h8"},
    {WANTS_EXACTLY_TWO_THREES, XO_RENJU, XO_O_WINS, "f8 a1 g8 c1 h6 e1 h7 g1 f6 j1 g7 l1 h8"},
    {DOUBLES_A_FOUR_AT_ONE_EDGE, XO_RENJU, XO_UNFINISHED, "j11 e15 i12 h11 f15 j14 g14"},
    {LOSES_RUN_BETWEEN_TWO_GAPS, XO_FREESTYLE, XO_X_WINS,
     "c8 a1 l8 a3 e8 a5 f8 a7 g8 a9 i8 a11 j8 a13 h8"}};

START_TEST(a_rare_fault_shows_in_its_game)
{
    xo_cell moves[16];
    xo_game game = {15, 15, 5, .rule = rare[_i].rule, .result = rare[_i].result, .moves = moves};
    for (const char *text = rare[_i].moves; *text; text += *text == ' ') {
        char *end;
        moves[game.t++] = (xo_cell){16 - (int)strtol(text + 1, &end, 10), *text - 'a' + 1};
        text = end;
    }
    ck_assert(referee_is_right(NO_FAULT, &game));
    ck_assert(!referee_is_right(rare[_i].flaw, &game));
}
END_TEST

START_TEST(every_seed_catches_the_rare_faults)
{
    fixture_set *renju = fixture_set_make((xo_variant){15, 15, 5, XO_RENJU, false}, (uint64_t)_i);
    fixture_set *freestyle =
        fixture_set_make((xo_variant){15, 15, 5, XO_FREESTYLE, false}, (uint64_t)_i);
    for (fault flaw = RECURSES_ONLY_TWICE; flaw < FAULT_COUNT; flaw++)
        REQUIRE(is_caught(flaw, renju), "fault %d was missed", (int)flaw);
    ck_assert(is_caught(LOSES_RUN_BETWEEN_TWO_GAPS, freestyle));
    fixture_set_free(renju);
    fixture_set_free(freestyle);
}
END_TEST

void add_tests(TCase *tests)
{
    ADD_TABLE(tests, a_rare_fault_shows_in_its_game, rare);
    tcase_add_loop_test(slow_tests, every_seed_catches_the_rare_faults, 1, 10);
    tcase_add_loop_test(tests, each_fault_is_caught_wherever_it_is_one, 0, 1);
    tcase_add_loop_test(slow_tests, each_fault_is_caught_wherever_it_is_one, 1,
                        (int)XO_COUNT(boards) * oracle_rule_count());
}
