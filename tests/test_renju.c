#include "claim_check.h"
#include "oracle.h"
#include "random.h"
#include "renju_oracle.h"
#include "renju_words.h"
#include "suite.h"

enum { SIDE = 15 };

static const char *kind_name(xo_renju_kind kind)
{
    return xo_is_foul(kind)        ? xo_foul_name(kind)
           : kind == XO_MOVE_FIVE  ? "five"
           : kind == XO_MOVE_PLAIN ? "plain"
                                   : "undecided";
}

static xo_renju_move judge_with(const char *board, int rows, int cols, xo_cell cell,
                                int64_t *budget)
{
    static char stones[XO_MAX_SIDE * XO_MAX_SIDE];
    for (int i = 0; i < rows * cols; i++)
        stones[i] = (char)(board[i] == '.' ? XO_NO_STONE : board[i]);
    xo_renju_move move = xo_judge_black((xo_position){rows, cols, stones}, cell, budget);
    for (int i = 0; i < rows * cols; i++)
        REQUIRE(stones[i] == (board[i] == '.' ? XO_NO_STONE : board[i]),
                "the position has changed");
    return move;
}

static const char *agreed_kind(char *board, int rows, int cols, xo_cell cell)
{
    const char *ours =
        kind_name(judge_with(board, rows, cols, cell, &(int64_t){XO_FOUL_BUDGET}).kind);
    const char *truth = oracle_judge_black(board, rows, cols, cell);
    REQUIRE(strcmp(ours, truth) == 0, "(%d,%d) is %s, not %s, on %dx%d %.*s", cell.row, cell.col,
            truth, ours, rows, cols, rows * cols, board);
    return truth;
}

#define CROSS "g8 i8 h7 h9 "

/* Black plays h8. */
static const struct {
    const char *stones, *kind, *words;
} examples[] = {
    {CROSS, "double-three", "a double three, (8,7) to (8,9) and (7,8) to (9,8)"},
    {CROSS "d8 l8", "plain", "no foul"},
    {CROSS "f5 f6 f7 j5 j6 j7", "plain", "no foul"},
    {CROSS "f4 f5 f6 f7 j4 j5 j6 j7", "plain", "no foul"},
    {CROSS "f4 f5 f6 f7", "double-three", "a double three, (8,7) to (8,9) and (7,8) to (9,8)"},
    {CROSS "e7 f7 f9 g9 i9 j7 j9 k7", "plain", "no foul"},
    {"e8 g8 i8 k8", "double-four", "a double four, (8,5) to (8,11)"},
    {"e8 f8 i8 k8 l8", "double-four", "a double four, (8,5) to (8,12)"},
    {"d8 e8 f8 j8 k8 l8", "double-four", "a double four, (8,4) to (8,12)"},
    {"g8 i8 j8", "plain", "no foul"},
    {"e8 f8 g8 i8 j8", "overline", "an overline, (8,5) to (8,10)"},
    {"d8 e8 f8 g8 h5 h6 h7 h9 h10", "five", "no foul"},
    {"e8 f8 h7 h5 g7 i9", "double-three",
     "a double three, (8,5) to (8,8), (8,8) to (11,8) and (7,9) to (9,7)"},
    {"f8 g8 i8 h10 h11 h12", "double-four", "a double four, (8,6) to (8,9) and (4,8) to (8,8)"}};

static xo_cell turned(xo_cell cell, int symmetry)
{
    cell.row = symmetry & 1 ? SIDE + 1 - cell.row : cell.row;
    cell.col = symmetry & 2 ? SIDE + 1 - cell.col : cell.col;
    return symmetry & 4 ? (xo_cell){cell.col, cell.row} : cell;
}

/* Takes a cell such as "h8" from the front of a list. */
static xo_cell take_cell(const char **list, int symmetry)
{
    char *rest = NULL;
    xo_cell cell = {SIDE + 1 - (int)strtol(*list + 1, &rest, 10), **list - 'a' + 1};
    *list = rest + (*rest == ' ');
    return turned(cell, symmetry);
}

/* False if a stone would be off the board. */
static bool set_up(char *board, const char *stones, int symmetry, xo_cell shift)
{
    memset(board, '.', (size_t)SIDE * SIDE);
    while (*stones) {
        xo_cell cell = xo_stepped(take_cell(&stones, symmetry), shift, 1);
        if (cell.row < 1 || cell.row > SIDE || cell.col < 1 || cell.col > SIDE)
            return false;
        board[xo_cell_index(cell, SIDE)] = 'X';
    }
    return true;
}

START_TEST(each_example_holds_in_every_symmetry_and_agrees_at_every_edge)
{
    char board[SIDE * SIDE];
    for (int symmetry = 0; symmetry < 8; symmetry++) {
        ck_assert(set_up(board, examples[_i].stones, symmetry, (xo_cell){0, 0}));
        const char *kind = agreed_kind(board, SIDE, SIDE, (xo_cell){8, 8});
        REQUIRE(strcmp(kind, examples[_i].kind) == 0, "%s: %s", examples[_i].stones, kind);
        for (size_t i = 0; i < sizeof board; i++) {
            xo_cell cell = xo_cell_at(i, SIDE);
            if (set_up(board, examples[_i].stones, symmetry, (xo_cell){cell.row - 8, cell.col - 8}))
                agreed_kind(board, SIDE, SIDE, cell);
        }
    }
    set_up(board, examples[_i].stones, 0, (xo_cell){0, 0});
    xo_renju_move move = judge_with(board, SIDE, SIDE, (xo_cell){8, 8}, &(int64_t){XO_FOUL_BUDGET});
    xo_report words = {.code = ""};
    xo_add_foul(&words, &move, (xo_naming){0});
    ck_assert_str_eq(words.message, examples[_i].words);
}
END_TEST

START_TEST(agrees_with_the_oracle_on_crowded_boards)
{
    xo_random random = {9};
    int double_threes = 0, false_threes = 0;
    for (int round = 0; round < 1500; round++) {
        int rows = xo_random_between(&random, 6, SIDE), cols = xo_random_between(&random, 6, SIDE);
        char board[SIDE * SIDE];
        for (int i = 0; i < rows * cols; i++) {
            int draw = xo_random_below(&random, 100);
            board[i] = (char)(draw < 20 + round % 20 ? 'X' : draw >= 100 - round % 13 ? 'O' : '.');
        }
        for (size_t i = 0; i < xo_cell_count(rows, cols); i++) {
            if (board[i] != '.')
                continue;
            const char *kind = agreed_kind(board, rows, cols, xo_cell_at(i, cols));
            int64_t budget = 0;
            bool asks = strcmp(kind, "plain") == 0 &&
                        judge_with(board, rows, cols, xo_cell_at(i, cols), &budget).kind ==
                            XO_MOVE_UNDECIDED;
            false_threes += asks;
            double_threes += strcmp(kind, "double-three") == 0;
        }
    }
    ck_assert_int_gt(double_threes, 1000);
    ck_assert_int_gt(false_threes, 300);
}
END_TEST

/* Five cells on each side are all that can matter. Two stones down make the line's three count. */
START_TEST(agrees_with_the_oracle_on_every_pattern_of_one_line)
{
    enum { WIDTH = 11, PATTERNS = 59049 };
    for (int pattern = 0; pattern < PATTERNS; pattern++) {
        char board[9 * WIDTH];
        memset(board, '.', sizeof board);
        for (int col = 0, rest = pattern; col < WIDTH; rest /= col++ == 5 ? 1 : 3)
            board[4 * WIDTH + col] = (char)(col == 5 ? '.' : ".XO"[rest % 3]);
        for (int row = 0; row < _i; row++)
            board[(3 - row) * WIDTH + 5] = 'X';
        agreed_kind(board, 9, WIDTH, (xo_cell){5, 6});
    }
}
END_TEST

START_TEST(a_short_budget_gives_no_answer_and_never_a_wrong_one)
{
    char board[SIDE * SIDE];
    set_up(board, examples[5].stones, 0, (xo_cell){0, 0});
    int64_t left = XO_FOUL_BUDGET;
    judge_with(board, SIDE, SIDE, (xo_cell){8, 8}, &left);
    int64_t needed = XO_FOUL_BUDGET - left;
    ck_assert_int_gt(needed, 3);
    for (int64_t budget = 0; budget <= needed; budget++)
        ck_assert_int_eq(judge_with(board, SIDE, SIDE, (xo_cell){8, 8}, &(int64_t){budget}).kind,
                         budget < needed ? XO_MOVE_UNDECIDED : XO_MOVE_PLAIN);
}
END_TEST

static xo_cell naive_forbidden_block(const xo_game *game, char *board)
{
    xo_cell found = {0, 0};
    for (size_t i = xo_cell_count(game->rows, game->cols); i-- > 0;) {
        xo_cell cell = xo_cell_at(i, game->cols);
        if (board[i] != '.')
            continue;
        if (strcmp(oracle_judge_black(board, game->rows, game->cols, cell), "five") == 0)
            return (xo_cell){0, 0};
        board[i] = 'O';
        bool threat = oracle_has_line(board, game->rows, game->cols, XO_RENJU_K, XO_RENJU);
        board[i] = '.';
        found = threat && oracle_is_foul(game, board, cell, 1) ? cell : found;
    }
    return found;
}

START_TEST(a_forbidden_block_is_found_just_when_there_is_one)
{
    enum { N = 9 };
    xo_random random = {10};
    xo_memory memory = {0};
    int blocks = 0;
    for (int round = 0; round < 400; round++) {
        char board[N * N];
        xo_cell moves[N * N];
        memset(board, '.', sizeof board);
        xo_claim claim = {XO_GAME, .game = {N, N, XO_RENJU_K, 0, XO_RENJU, .is_record = true,
                                            .result = XO_UNFINISHED, .moves = moves}};
        for (int tries = 0; tries < 100; tries++) {
            size_t index = (size_t)xo_random_below(&random, N * N);
            moves[claim.game.move_count++] = xo_cell_at(index, N);
            claim.game.t++;
            xo_finding found;
            xo_report report;
            if (!xo_check(&memory, &claim, &found, &report) || found.game.result != XO_UNFINISHED) {
                claim.game.move_count = (size_t)--claim.game.t;
                continue;
            }
            board[index] = xo_mover(claim.game.t);
            xo_cell truth = claim.game.t % 2 == 0 && claim.game.t > 24
                                ? naive_forbidden_block(&claim.game, board)
                                : (xo_cell){0, 0};
            REQUIRE(claim.game.t <= 24 || memcmp(&truth, &found.game.block, sizeof truth) == 0,
                    "round %d: %s", round, report.message);
            blocks += truth.row > 0;
        }
    }
    xo_memory_destroy(&memory);
    ck_assert_int_gt(blocks, 20);
}
END_TEST

START_TEST(a_single_three_needs_no_budget)
{
    char board[SIDE * SIDE];
    set_up(board, "g8 i8", 0, (xo_cell){0, 0});
    ck_assert_int_eq(judge_with(board, SIDE, SIDE, (xo_cell){8, 8}, &(int64_t){0}).kind,
                     XO_MOVE_PLAIN);
}
END_TEST

/* Among these stones, each free cell is a double three that depends on the next. */
static bool is_in_lattice(xo_cell cell)
{
    int band = cell.row % 6;
    return band < 4 && cell.col % 2 == (band == 1 || band == 2);
}

/* The number is frozen, since the depth at which questions stop decides which games get a verdict.
 */
START_TEST(the_first_question_past_the_depth_limit_ends_the_whole_test)
{
    enum { N = 320, QUESTIONS = 540 };
    static char board[N * N];
    for (size_t i = 0; i < sizeof board; i++)
        board[i] = is_in_lattice(xo_cell_at(i, N)) ? 'X' : '.';
    int64_t left = XO_FOUL_BUDGET;
    ck_assert_int_eq(judge_with(board, N, N, (xo_cell){22, 20}, &left).kind, XO_MOVE_UNDECIDED);
    ck_assert_int_eq(XO_FOUL_BUDGET - left, QUESTIONS);
}
END_TEST

START_TEST(a_block_that_cannot_be_judged_leaves_the_game_without_a_verdict)
{
    enum { N = 320 };
    static xo_cell moves[N * N];
    int t = 0;
    for (size_t i = 0; i < XO_COUNT(moves); i++) {
        if (!is_in_lattice(xo_cell_at(i, N)))
            continue;
        moves[t] = xo_cell_at(i, N);
        moves[t + 1] = (xo_cell){N + 9 + 2 * (t / N), t % N + 1}; /* White plays far away */
        t += 2;
    }
    for (int i = 0; i < 4; i++) /* and at last threatens five */
        moves[t - 1 - 2 * i] = (xo_cell){22, 21 + i};
    xo_claim claim = {XO_GAME,
                      .game = {XO_MAX_SIDE, N, XO_RENJU_K, t, XO_RENJU, .is_record = true,
                               .result = XO_UNFINISHED, .moves = moves, .move_count = (size_t)t}};
    xo_report report;
    ck_assert(!xo_check_one(&claim, &report));
    ck_assert_str_eq(report.code, "past-limit");
    ck_assert_int_eq(report.move, t);
}
END_TEST

#define FAR " a15 c15 e15 g15 i15 k15"
#define SIXES_AT_D8_AND_I8 "d5 d6 d7 d9 d10 i5 i6 i7 i9 i10"

/* White has an open four, and Black would make six at either end. */
static const struct {
    const char *black, *white;
    bool has_block;
} threats[] = {{SIXES_AT_D8_AND_I8, "e8 f8 g8 h8" FAR, true},
               {SIXES_AT_D8_AND_I8, "h8 g8 f8 e8" FAR, true},
               {"d1 d2 d3 d5 d6 i6 i7 i8 i10 i11", "e5 f6 g7 h8" FAR, true},
               {"d1 d2 d3 d5 d6 i6 i7 i8 i10 i11", "h8 g7 f6 e5" FAR, true},
               /* Black can make five, beside the game's first stone alone. */
               {"d1 c1 b1 a1 " SIXES_AT_D8_AND_I8, "e8 f8 g8 h8 a13 c13 e13 g13" FAR, false}};

START_TEST(the_forbidden_block_named_is_the_first_in_reading_order)
{
    for (int symmetry = 0; symmetry < 8; symmetry++) {
        char board[SIDE * SIDE];
        memset(board, '.', sizeof board);
        xo_cell moves[28];
        xo_game game = {SIDE,
                        SIDE,
                        XO_RENJU_K,
                        0,
                        XO_RENJU,
                        .is_record = true,
                        .result = XO_UNFINISHED,
                        .moves = moves};
        for (const char *lists[] = {threats[_i].black, threats[_i].white}; *lists[1]; game.t++) {
            moves[game.move_count++] = take_cell(&lists[game.t % 2], symmetry);
            board[xo_cell_index(moves[game.t], SIDE)] = xo_mover(game.t + 1);
        }
        xo_game_finding found = xo_check_game(&game, (xo_square[17 * 17]){0}, (char[17 * 17]){0});
        xo_cell truth = naive_forbidden_block(&game, board);
        ck_assert_int_eq(found.code, XO_GAME_HOLDS);
        ck_assert_int_eq(truth.row > 0, threats[_i].has_block);
        ck_assert_int_eq(found.block.row, truth.row);
        ck_assert_int_eq(found.block.col, truth.col);
    }
}
END_TEST

void add_tests(TCase *tests)
{
    ADD_TABLE(tests, the_forbidden_block_named_is_the_first_in_reading_order, threats);
    tcase_add_test(tests, a_block_that_cannot_be_judged_leaves_the_game_without_a_verdict);
    tcase_add_test(tests, a_single_three_needs_no_budget);
    tcase_add_test(tests, the_first_question_past_the_depth_limit_ends_the_whole_test);
    ADD_TABLE(tests, each_example_holds_in_every_symmetry_and_agrees_at_every_edge, examples);
    tcase_add_test(tests, a_short_budget_gives_no_answer_and_never_a_wrong_one);
    tcase_add_test(slow_tests, a_forbidden_block_is_found_just_when_there_is_one);
    tcase_add_test(tests, agrees_with_the_oracle_on_crowded_boards);
    tcase_add_loop_test(slow_tests, agrees_with_the_oracle_on_every_pattern_of_one_line, 2, 4);
}
