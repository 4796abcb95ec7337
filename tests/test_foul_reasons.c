/* The explanation of a foul finds its own threes and fours, so it must be held to the verdict. */
#include "claim.h"
#include "foul_reason_words.h"
#include "random.h"
#include "suite.h"

enum { SIDE = 15, CELLS = SIDE * SIDE };

static const xo_naming letters = {XO_LETTERS, SIDE, SIDE, 0, false};

typedef struct {
    int kinds[XO_MOVE_DOUBLE_THREE + 1], makes[XO_MAKES_OVERLONG_FOUR + 1];
    int at_depth[XO_MAX_REASON_DEPTH + 1], cut;
} census;

static xo_renju_kind verdict_on(xo_position position, xo_cell cell)
{
    return xo_judge_black(position, cell, &(int64_t){XO_FOUL_BUDGET}).kind;
}

/* The run that a stone on this cell would be part of. */
static int run_with(xo_position position, xo_cell cell, xo_cell step)
{
    int length = 1;
    for (int way = -1; way <= 1; way += 2)
        for (int i = way; xo_stone_at(position, xo_stepped(cell, step, i)) == 'X'; i += way)
            length++;
    return length;
}

/* The free cells nearby that would make exactly five through this one. */
static int completions(xo_position position, xo_cell cell, xo_cell step)
{
    int count = 0;
    for (int way = -1; way <= 1; way += 2) {
        xo_cell end = cell;
        while (xo_stone_at(position, end) == 'X')
            end = xo_stepped(end, step, way);
        count += xo_stone_at(position, end) == XO_NO_STONE && run_with(position, end, step) == 5;
    }
    return count;
}

static bool is_as_said(xo_position position, xo_gap gap, xo_cell step)
{
    int run = run_with(position, gap.cell, step);
    if (xo_stone_at(position, gap.cell) != XO_NO_STONE)
        return false;
    xo_put_stone(position, gap.cell, 'X');
    bool end_is_free = xo_stone_at(position, gap.end) == XO_NO_STONE;
    const bool holds[] = {[XO_MAKES_FIVE] = run == 5,
                          [XO_MAKES_OVERLINE] = run > 5,
                          [XO_MAKES_STRAIGHT_FOUR] =
                              run == 4 && completions(position, gap.cell, step) == 2,
                          [XO_MAKES_CLOSED_FOUR] = run == 4 && !end_is_free,
                          [XO_MAKES_OVERLONG_FOUR] =
                              run == 4 && end_is_free && run_with(position, gap.end, step) > 5};
    xo_put_stone(position, gap.cell, XO_NO_STONE);
    return holds[gap.makes];
}

static int sign(int number)
{
    return (number > 0) - (number < 0);
}

static void check_move(xo_position position, const xo_foul_reasons *reasons, int index,
                       census *seen)
{
    const xo_reasoned_move *move = &reasons->moves[index];
    REQUIRE(move->kind == verdict_on(position, move->cell), "the reasons add up to %d at depth %d",
            move->kind, move->depth);
    seen->kinds[move->kind]++;
    seen->at_depth[move->depth]++;
    xo_put_stone(position, move->cell, 'X');
    for (const xo_reasoned_shape *each = move->shapes; each < move->shapes + move->shape_count;
         each++) {
        xo_shape shape = each->shape;
        xo_cell step = {sign(shape.to.row - shape.from.row), sign(shape.to.col - shape.from.col)};
        REQUIRE(xo_stone_at(position, shape.from) == 'X' && xo_stone_at(position, shape.to) == 'X',
                "a shape doesn't end in stones");
        for (int i = 0; i < shape.gap_count; i++) {
            xo_gap gap = shape.gaps[i];
            seen->makes[gap.makes]++;
            REQUIRE(is_as_said(position, gap, step), "a gap doesn't make %d", gap.makes);
            bool extends = gap.makes == XO_MAKES_STRAIGHT_FOUR &&
                           verdict_on(position, gap.cell) == XO_MOVE_PLAIN;
            REQUIRE(shape.kind != XO_SHAPE_THREE || extends == (each->reality == XO_IS_REAL),
                    "a three is called %d", each->reality);
            REQUIRE(each->followed[i] || gap.makes != XO_MAKES_STRAIGHT_FOUR || extends ||
                        reasons->is_cut,
                    "a barred extension has no reason");
            if (each->followed[i])
                check_move(position, reasons, each->followed[i], seen);
        }
    }
    xo_put_stone(position, move->cell, XO_NO_STONE);
}

static void check_cell(xo_position position, xo_cell cell, census *seen)
{
    char before[CELLS];
    memcpy(before, position.stones, CELLS);
    xo_foul_reasons reasons;
    bool seems = xo_find_foul_reasons(position, cell, &(int64_t){XO_FOUL_BUDGET}, &reasons);
    REQUIRE(memcmp(before, position.stones, CELLS) == 0, "the position has changed");
    if (!seems) {
        REQUIRE(!xo_is_foul(verdict_on(position, cell)), "a foul has no reasons");
        return;
    }
    check_move(position, &reasons, 0, seen);
    seen->cut += reasons.is_cut;
    xo_buffer words = {0};
    xo_put_foul_reasons(&words, &reasons, true, letters);
    REQUIRE(!strstr(words.data, " is a foul") == !xo_is_foul(reasons.moves[0].kind), "%s",
            words.data);
    REQUIRE(!strstr(words.data, "cut short") == !reasons.is_cut, "%s", words.data);
    xo_buffer_destroy(&words);
}

START_TEST(the_reasons_agree_with_the_verifier_on_crowded_boards)
{
    xo_random random = {1};
    census seen = {0};
    for (int board = 0; board < 1500; board++) {
        char stones[CELLS];
        int black = xo_random_between(&random, 15, 45), white = xo_random_below(&random, 12);
        for (int i = 0; i < CELLS; i++) {
            int share = xo_random_below(&random, 100);
            stones[i] = (char)(share < black ? 'X' : share < black + white ? 'O' : XO_NO_STONE);
        }
        for (size_t i = 0; i < CELLS; i++)
            if (stones[i] == XO_NO_STONE)
                check_cell((xo_position){SIDE, SIDE, stones}, xo_cell_at(i, SIDE), &seen);
    }
    for (int kind = XO_MOVE_PLAIN; kind <= XO_MOVE_DOUBLE_THREE; kind++)
        ck_assert_int_gt(seen.kinds[kind], 1000);
    for (size_t i = 0; i < XO_COUNT(seen.makes); i++)
        ck_assert_int_gt(seen.makes[i], 1000);
    ck_assert_int_gt(seen.at_depth[XO_MAX_REASON_DEPTH], 0);
}
END_TEST

#define CROSS "g8 i8 h7 h9 "

/* X plays h8. A capital is a stone of O's. */
static const struct {
    const char *stones, *words;
} examples[] = {
    {CROSS, "X at h8 is a foul: a double three.\n"
            "\tThe three g8 to i8 is real: f8 makes it a straight four.\n"
            "\tThe three h9 to h7 is real: h10 makes it a straight four.\n"},
    {CROSS "d8 l8",
     "X at h8 is no foul: it looks like a double three, but only one three is real.\n"
     "\tThe three g8 to i8 is false: it can't become a straight four.\n"
     "\t\tX at f8 would make a four whose end, e8, makes an overline.\n"
     "\t\tX at j8 would make a four whose end, k8, makes an overline.\n"},
    {CROSS "E8 K8 H5 H11", "but no three is real.\n"
                           "\tThe three g8 to i8 is false: it can't become a straight four.\n"
                           "\t\tX at f8 would make a four that is closed at one end.\n"},
    {CROSS "f5 f6 f7 j5 j6 j7", "\t\tX at j8 would be a foul: a double four.\n"
                                "\t\t\tThe four g8 to j8 makes five at f8 or k8.\n"
                                "\t\t\tThe four j8 to j5 makes five at j9 or j4.\n"},
    {CROSS "f4 f5 f6 f7 j4 j5 j6 j7", "\t\tX at f8 would make five, f8 to f4, and a five doesn't"},
    {CROSS "f4 f5 f6 f7", "\tThe three g8 to i8 is real: j8 makes it a straight four.\n"},
    {CROSS "e7 f7 f9 g9 i9 j7 j9 k7", "\t\tX at f8 would be a foul: a double three.\n"
                                      "\t\t\tThe three f9 to f7 is real: "},
    {"e8 g8 i8 k8", "a double four.\n\tThe stones e8 to k8 are two fours, which make five at f8 "
                    "and at j8.\n"},
    {"d8 e8 g8 i8 k8", "is no foul: it looks like a double four, but only one four is real.\n"
                       "\tThe four d8 to k8 makes five at j8. There is no second four, since f8 "
                       "would make an overline.\n"},
    {"d8 e8 g8 i8 h5 h6 h7",
     "\tThe four d8 to i8 is false: f8 would make an overline, not five.\n"},
    {"e8 f8 g8 i8 j8",
     "an overline.\n\tThe run e8 to j8 has 6 stones, and X may have only five.\n"},
    {"d8 e8 f8 g8 h5 h6 h7 h9 h10",
     "X at h8 makes five, d8 to h8, and a five wins even if it also looks like an overline.\n"},
    {"g8 i8 j8", NULL},
    {"g8 i8 j8 h7 h9", NULL},
    {CROSS "F8", NULL}};

/* The words for X at h8, which the caller destroys. */
static xo_buffer explain(const char *list, int64_t budget)
{
    char stones[CELLS] = {0}, *rest = NULL;
    xo_position position = {SIDE, SIDE, stones};
    for (; *list; list = rest + (*rest == ' '))
        xo_put_stone(position, xo_lettered_cell(letters, *list, (int)strtol(list + 1, &rest, 10)),
                     *list >= 'a' ? 'X' : 'O');
    xo_foul_reasons reasons;
    xo_buffer words = {0};
    if (xo_find_foul_reasons(position, (xo_cell){8, 8}, &budget, &reasons))
        xo_put_foul_reasons(&words, &reasons, true, letters);
    return words;
}

START_TEST(each_kind_of_reason_has_its_words)
{
    xo_buffer words = explain(examples[_i].stones, XO_FOUL_BUDGET);
    if (examples[_i].words)
        REQUIRE_TEXT(xo_buffer_string(&words), examples[_i].words);
    else
        ck_assert_str_eq(xo_buffer_string(&words), "");
    xo_buffer_destroy(&words);
}
END_TEST

/* Among these stones, a free cell is often a double three that depends on the next. */
START_TEST(the_reasons_in_a_contrived_position_are_cut_and_still_agree)
{
    char stones[CELLS];
    for (size_t i = 0; i < CELLS; i++) {
        xo_cell cell = xo_cell_at(i, SIDE);
        int band = cell.row % 6;
        stones[i] = band < 4 && cell.col % 2 == (band == 1 || band == 2) ? 'X' : XO_NO_STONE;
    }
    census seen = {0};
    for (size_t i = 0; i < CELLS; i++)
        if (stones[i] == XO_NO_STONE)
            check_cell((xo_position){SIDE, SIDE, stones}, xo_cell_at(i, SIDE), &seen);
    ck_assert_int_gt(seen.cut, 0);
}
END_TEST

START_TEST(reasons_that_run_out_of_budget_say_so_and_rule_nothing)
{
    xo_buffer words = explain(CROSS "e7 f7 f9 g9 i9 j7 j9 k7", 0);
    REQUIRE_TEXT(xo_buffer_string(&words), "X at h8 takes too long to explain.\n");
    REQUIRE_TEXT(xo_buffer_string(&words), "g8 to i8 is real only if");
    REQUIRE_TEXT(xo_buffer_string(&words), "cut short");
    xo_buffer_destroy(&words);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, the_reasons_agree_with_the_verifier_on_crowded_boards);
    ADD_TABLE(tests, each_kind_of_reason_has_its_words, examples);
    tcase_add_test(tests, the_reasons_in_a_contrived_position_are_cut_and_still_agree);
    tcase_add_test(tests, reasons_that_run_out_of_budget_say_so_and_rule_nothing);
}
