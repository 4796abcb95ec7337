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
    xo_renju_move move = xo_judge_black(&(xo_position){rows, cols, stones}, cell, budget);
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

/* False if a stone would be off the board. */
static bool set_up(char *board, const char *stones, int symmetry, xo_cell shift)
{
    memset(board, '.', (size_t)SIDE * SIDE);
    for (char *rest = NULL; *stones; stones = rest + (*rest == ' ')) {
        xo_cell cell = turned(
            (xo_cell){SIDE + 1 - (int)strtol(stones + 1, &rest, 10), *stones - 'a' + 1}, symmetry);
        cell = xo_stepped(cell, shift, 1);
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
    xo_add_foul(&words, &move);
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

void add_tests(TCase *tests)
{
    ADD_TABLE(tests, each_example_holds_in_every_symmetry_and_agrees_at_every_edge, examples);
    tcase_add_test(tests, agrees_with_the_oracle_on_crowded_boards);
    tcase_add_loop_test(tests, agrees_with_the_oracle_on_every_pattern_of_one_line, 2, 4);
    tcase_add_test(tests, a_short_budget_gives_no_answer_and_never_a_wrong_one);
    tcase_add_test(tests, a_forbidden_block_is_found_just_when_there_is_one);
}
