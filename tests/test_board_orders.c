/* A board's verdict, against games that are played forwards under the oracle. */
#include "board_check.h"
#include "oracle.h"
#include "random.h"
#include "suite.h"

enum { MOST_CELLS = 144 };

/* How the games that leave a board do so. */
enum { QUIETLY = 1, BY_A_LINE = 2, BY_A_FOUL = 4 };

static xo_memory memory;

static int play_move(const xo_game *game, char *board, int cell, int move)
{
    bool is_foul = oracle_is_foul(game, board, xo_cell_at((size_t)cell, game->cols), move);
    board[cell] = xo_mover(move);
    if (is_foul)
        return BY_A_FOUL;
    return oracle_has_line(board, game->rows, game->cols, game->k, game->rule) ? BY_A_LINE
                                                                               : QUIETLY;
}

static bool is_held_up(const xo_game *game, const char *board, int cell)
{
    return !game->gravity || cell >= (game->rows - 1) * game->cols ||
           board[cell + game->cols] != '.';
}

static xo_result result_after(const xo_game *game, int ways, int t)
{
    if (ways & BY_A_LINE)
        return t % 2 ? XO_X_WINS : XO_O_WINS;
    if (ways & QUIETLY)
        return t == game->rows * game->cols ? XO_DRAW : XO_UNFINISHED;
    return XO_O_WINS;
}

/* `last` is a cell from 0, or -1. `ways` is 0 if no game leaves the board. */
static void require_verdict(const xo_game *game, char *board, int last, int ways)
{
    xo_checked next = {.certificate = {{XO_GAME, .game = *game}, .board = {.is_board = true}}};
    xo_game *found = &next.certificate.claim.game;
    found->board = board;
    next.certificate.board.has_last = last >= 0;
    next.certificate.board.last = xo_cell_at(last < 0 ? 0 : (size_t)last, game->cols);
    xo_check_board(&memory, &next);
    REQUIRE(ways ? next.finding.holds && found->result == result_after(game, ways, found->t)
                 : xo_report_is(&next.report, XO_UNREACHABLE),
            "%dx%d, K %d, %s, gravity %d, last %d, ways %d: %.*s: %s", game->rows, game->cols,
            game->k, xo_rule_name((int)game->rule), game->gravity, last, ways,
            game->rows * game->cols, board, next.report.message);
    found->board = NULL;
    xo_certificate_destroy(&next.certificate);
}

/* Every board of a small size, by its number in base 3. */
typedef struct {
    xo_game game;
    int cells;
    char board[MOST_CELLS];
    unsigned char *ways;
    uint16_t *lasts; /* a bit for each cell that can be the last move */
    long reached;
} census;

static void play_all(census *all, size_t number, int move)
{
    size_t digit = 1;
    for (int cell = 0; cell < all->cells; cell++, digit *= 3) {
        if (all->board[cell] != '.' || !is_held_up(&all->game, all->board, cell))
            continue;
        size_t next = number + (move % 2 ? digit : 2 * digit);
        int way = play_move(&all->game, all->board, cell, move), known = all->ways[next];
        all->reached += !known;
        all->ways[next] = (unsigned char)(known | way);
        all->lasts[next] = (uint16_t)(all->lasts[next] | 1 << cell);
        if (way == QUIETLY && !(known & QUIETLY))
            play_all(all, next, move + 1);
        all->board[cell] = '.';
    }
}

/* Fills the cells from the last. Sizes over 9 cells leave out boards with a floating stone or the
 * wrong counts, and the others take each last move too. */
static void check_all(census *all, int cell, size_t number, int lead)
{
    bool is_large = all->cells > 9;
    if (cell < 0) {
        if (!is_large || lead == 0 || lead == 1)
            require_verdict(&all->game, all->board, -1, all->ways[number]);
        for (int last = 0; last < all->cells && !is_large && all->ways[number]; last++)
            require_verdict(&all->game, all->board, last,
                            all->lasts[number] >> last & 1 ? all->ways[number] : 0);
        return;
    }
    int marks = is_large && !is_held_up(&all->game, all->board, cell) ? 1 : 3;
    for (int mark = 0; mark < marks; mark++) {
        all->board[cell] = ".XO"[mark];
        check_all(all, cell - 1, 3 * number + (size_t)mark, lead + (mark == 1) - (mark == 2));
    }
}

/* Returns the number of boards that games leave. */
static long check_every_board(xo_game game)
{
    census all = {game, game.rows * game.cols, .reached = 1};
    size_t count = 1;
    for (int cell = 0; cell < all.cells; cell++)
        count *= 3;
    all.ways = calloc(count, sizeof *all.ways);
    all.lasts = calloc(count, sizeof *all.lasts);
    REQUIRE(all.ways && all.lasts, "out of memory");
    memset(all.board, '.', sizeof all.board);
    all.ways[0] = QUIETLY;
    play_all(&all, 0, 1);
    check_all(&all, all.cells - 1, 0, 0);
    free(all.ways);
    free(all.lasts);
    xo_memory_destroy(&memory);
    return all.reached;
}

static void check_under_each_rule(xo_question size, bool gravity)
{
    for (int rule = 0; rule < oracle_rule_count(); rule++)
        if (oracle_k_for((xo_rule_id)rule, size.k) == size.k)
            ck_assert_int_gt(
                check_every_board((xo_game){size.rows, size.cols, size.k, .rule = (xo_rule_id)rule,
                                            .gravity = gravity}),
                size.rows);
}

START_TEST(tic_tac_toe_has_5478_boards)
{
    ck_assert_int_eq(check_every_board((xo_game){3, 3, .k = 3}), 5478);
}
END_TEST

START_TEST(connect_four_on_4x4_has_161029_boards)
{
    ck_assert_int_eq(check_every_board((xo_game){4, 4, 4, .gravity = true}), 161029);
}
END_TEST

static const xo_question small_sizes[] = {
    {1, 1, .k = 2}, {2, 4, .k = 2}, {1, 8, .k = 3}, {1, 8, .k = 5}};
static const xo_question larger_sizes[] = {{3, 3, .k = 2}, {3, 4, .k = 2}, {4, 3, .k = 3},
                                           {2, 6, .k = 3}, {6, 2, .k = 2}, {1, 11, .k = 5}};
static const xo_question gravity_sizes[] = {
    {4, 4, .k = 2}, {4, 4, .k = 3}, {3, 5, .k = 3}, {2, 6, .k = 5}};

START_TEST(every_small_board)
{
    check_under_each_rule(small_sizes[_i], false);
    check_under_each_rule(small_sizes[_i], true);
}
END_TEST

START_TEST(every_larger_board)
{
    check_under_each_rule(larger_sizes[_i], false);
    check_under_each_rule(larger_sizes[_i], true);
}
END_TEST

START_TEST(every_board_under_gravity)
{
    check_under_each_rule(gravity_sizes[_i], true);
}
END_TEST

/* The games that leave one board, by the set of its stones that have been played. */
typedef struct {
    xo_game game;
    char goal[MOST_CELLS], board[MOST_CELLS];
    int stones[MOST_CELLS], count, ways;
    bool *seen;
} replay;

static void play_towards(replay *all, size_t played, int move)
{
    for (int i = 0; i < all->count && !(all->ways & ~BY_A_FOUL); i++) {
        int cell = all->stones[i];
        size_t next = played | (size_t)1 << i;
        if (all->seen[next] || all->goal[cell] != xo_mover(move) ||
            !is_held_up(&all->game, all->board, cell))
            continue;
        int way = play_move(&all->game, all->board, cell, move);
        if (move == all->count) {
            all->ways |= way;
        } else if (way == QUIETLY) {
            all->seen[next] = true;
            play_towards(all, next, move + 1);
        }
        all->board[cell] = '.';
    }
}

/* X keeps to a box, where it makes threes, fours and overlines. O gets in its way at times. A full
 * box of 3x3 in the open can't be built without a foul. */
static void crowd(replay *all, xo_random *random, int most_stones)
{
    const xo_game *game = &all->game;
    int height = xo_random_between(random, 2, 4),
        width = height == 2 ? 6 : xo_random_between(random, 3, 4);
    int top =
        game->gravity ? game->rows - height : xo_random_below(random, game->rows - height + 1);
    int left = xo_random_below(random, game->cols - width + 1);
    int wanted = xo_random_between(random, most_stones - 5, most_stones);
    memset(all->goal, '.', sizeof all->goal);
    for (int tries = 0; all->count < wanted; tries++) {
        int cell = xo_random_below(random, game->rows * game->cols);
        int row = cell / game->cols - top, col = cell % game->cols - left;
        bool is_inside = row >= 0 && row < height && col >= 0 && col < width;
        if (all->goal[cell] != '.' || !is_held_up(game, all->goal, cell) ||
            (is_inside != (all->count % 2 == 0) && tries < 2000 && xo_random_below(random, 200)))
            continue;
        all->goal[cell] = xo_mover(all->count + 1);
        all->stones[all->count++] = cell;
    }
}

static void check_crowded_boards(int rule, int count, int most_stones, bool needs_a_foul)
{
    xo_random random = {(uint64_t)rule};
    int seen_ways[2 * BY_A_FOUL] = {0};
    for (int i = 0; i < count; i++) {
        int k = oracle_k_for((xo_rule_id)rule, xo_random_between(&random, 2, 4));
        int side = k == XO_RENJU_K ? xo_random_between(&random, 7, 9) : 6;
        replay all = {.game = {side, side, k, .rule = (xo_rule_id)rule, .gravity = i % 4 == 0}};
        crowd(&all, &random, most_stones);
        all.seen = calloc((size_t)1 << all.count, sizeof *all.seen);
        REQUIRE(all.seen, "out of memory");
        all.seen[0] = true;
        memset(all.board, '.', sizeof all.board);
        play_towards(&all, 0, 1);
        free(all.seen);
        require_verdict(&all.game, all.goal, -1, all.ways);
        seen_ways[all.ways]++;
    }
    xo_memory_destroy(&memory);
    ck_assert_int_gt(seen_ways[0], 0);
    ck_assert_int_gt(seen_ways[QUIETLY], 0);
    ck_assert(seen_ways[BY_A_FOUL] > 0 || !needs_a_foul);
}

START_TEST(some_crowded_boards)
{
    check_crowded_boards(_i, 100, 13, false);
}
END_TEST

START_TEST(many_crowded_boards)
{
    check_crowded_boards(_i, 100, 19, oracle_meaning_of((xo_rule_id)_i).x.fouls);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, tic_tac_toe_has_5478_boards);
    ADD_TABLE(tests, every_small_board, small_sizes);
    tcase_add_loop_test(tests, some_crowded_boards, 0, oracle_rule_count());
    tcase_add_test(slow_tests, connect_four_on_4x4_has_161029_boards);
    ADD_TABLE(slow_tests, every_larger_board, larger_sizes);
    ADD_TABLE(slow_tests, every_board_under_gravity, gravity_sizes);
    tcase_add_loop_test(slow_tests, many_crowded_boards, 0, oracle_rule_count());
}
