/* Which lines the fixtures cover, and that odd boards get true games and a true account. */
#include "fixture_set.h"
#include "oracle.h"
#include "suite.h"

enum { SIDE = 128, AT_AN_END = 1, INSIDE = 2 };

static const xo_cell directions[] = {{0, 1}, {1, 0}, {1, 1}, {1, -1}};

static xo_cell step(xo_cell from, int direction, int distance)
{
    return (xo_cell){from.row + distance * directions[direction].row,
                     from.col + distance * directions[direction].col};
}

static bool is_on_board(xo_variant v, xo_cell cell)
{
    return cell.row >= 1 && cell.row <= v.rows && cell.col >= 1 && cell.col <= v.cols;
}

static int stones_beyond(xo_variant v, const xo_game *game, int direction, int sign)
{
    for (int count = 0;; count++) {
        xo_cell cell = step(game->moves[game->t - 1], direction, sign * (count + 1));
        if (!is_on_board(v, cell) || game->board[xo_cell_index(cell, v.cols)] != xo_mover(game->t))
            return count;
    }
}

/* How each player has won each line, by its direction and its first cell. */
static unsigned char won[2][4][SIDE][SIDE];

static void find_won_lines(xo_variant v, uint64_t seed)
{
    fixture_set *set = fixture_set_make(v, seed);
    memset(won, 0, sizeof won);
    for (const fixture *f = set->games; f < set->games + set->count; f++) {
        bool inside = strcmp(f->name, "line-inside") == 0;
        if (!inside && strcmp(f->name, "line-end") != 0)
            continue;
        int lines = 0, player = f->game.result == XO_O_WINS;
        for (int direction = 0; direction < 4; direction++) {
            int back = stones_beyond(v, &f->game, direction, -1);
            int forth = stones_beyond(v, &f->game, direction, 1);
            if (back + 1 + forth < v.k)
                continue;
            REQUIRE(back + 1 + forth == v.k && inside == (back && forth), "a false %s", f->name);
            xo_cell first = step(f->game.moves[f->game.t - 1], direction, -back);
            won[player][direction][first.row][first.col] |= inside ? INSIDE : AT_AN_END;
            lines++;
        }
        REQUIRE(lines == 1, "a %s with %d lines", f->name, lines);
    }
    fixture_set_free(set);
}

static const struct {
    xo_variant variant;
    int lines;
} covered[] = {{{15, 15, 5, XO_FREESTYLE, false}, 572}, {{15, 15, 5, XO_EXACT, false}, 572},
               {{15, 15, 5, XO_RENJU, false}, 572},     {{15, 15, 5, XO_CARO, false}, 572},
               {{15, 15, 5, XO_EXACT_CARO, true}, 572}, {{15, 15, 5, XO_RENJU, true}, 572},
               {{6, 7, 4, XO_FREESTYLE, true}, 69},     {{6, 7, 4, XO_CARO, true}, 69},
               {{3, 3, 3, XO_FREESTYLE, false}, 8},     {{20, 20, 3, XO_FREESTYLE, false}, 1368}};

START_TEST(each_player_wins_every_line_at_an_end_and_inside)
{
    xo_variant v = covered[_i].variant;
    for (uint64_t seed = 0; seed < 3; seed++) {
        find_won_lines(v, seed);
        int lines = 0;
        for (int i = 0; i < 4 * v.rows * v.cols; i++) {
            int direction = i % 4;
            xo_cell first = xo_cell_at((size_t)i / 4, v.cols);
            if (!is_on_board(v, step(first, direction, v.k - 1)))
                continue;
            /* Under gravity a column is finished at its top. */
            int ways = v.gravity && direction == 1 ? AT_AN_END : AT_AN_END | INSIDE;
            REQUIRE(won[0][direction][first.row][first.col] == ways &&
                        won[1][direction][first.row][first.col] == ways,
                    "seed %d: direction %d from (%d,%d)", (int)seed, direction, first.row,
                    first.col);
            lines++;
        }
        ck_assert_int_eq(lines, covered[_i].lines);
    }
}
END_TEST

static const xo_variant sampled[] = {{21, 30, 5, XO_FREESTYLE, false},
                                     {101, 110, 6, XO_EXACT, false},
                                     {110, 101, 5, XO_FREESTYLE, true}};

/* Of the places for a line in one direction, the four outermost and one between on each side. */
START_TEST(a_sample_has_the_corners_and_each_edge)
{
    xo_variant v = sampled[_i];
    find_won_lines(v, 1);
    for (int i = 0; i < 8; i++) {
        int player = i / 4, direction = i % 4, zones = 0;
        int bottom = direction == 0 ? v.rows : v.rows - v.k + 1, left = direction == 3 ? v.k : 1;
        int right = direction % 2 ? v.cols : v.cols - v.k + 1;
        for (int row = 1; row <= bottom; row++)
            for (int col = left; col <= right; col++)
                if (won[player][direction][row][col] & AT_AN_END)
                    zones |=
                        1 << (3 * ((row > 1) + (row == bottom)) + (col > left) + (col == right));
        ck_assert_int_eq(zones, 0777);
    }
}
END_TEST

static void require_true_account(xo_variant v, uint64_t seed)
{
    fixture_set *set = fixture_set_make(v, seed);
    const fixture *next = set->games;
    for (const xo_case_counts *t = set->cases; t < set->cases + set->case_count; t++) {
        for (int i = 0; i < t->made; i++, next++) {
            REQUIRE(strcmp(next->name, t->name) == 0 && (next->game.t + 1) % 2 == t->player,
                    "%s is counted as %s", next->name, t->name);
            REQUIRE(!*oracle_judge_game(&next->game).code, "the oracle refuses a %s", t->name);
        }
    }
    ck_assert_int_eq(next - set->games, set->count);
    ck_assert_int_gt(set->count, 0);
    fixture_set_free(set);
}

static const xo_variant odd[] = {
    {1, 1, 2, XO_FREESTYLE, false}, {1, 9, 3, XO_CARO, false},        {8, 1, 9, XO_EXACT, true},
    {2, 2, 2, XO_EXACT, false},     {3, 12, 5, XO_RENJU, false},      {5, 5, 5, XO_RENJU, true},
    {4, 4, 5, XO_RENJU, false},     {3, 3, 1000, XO_FREESTYLE, true}, {9, 2, 3, XO_FREESTYLE, true},
    {1, 7, 2, XO_EXACT_CARO, true}, {5, 4, 3, XO_EXACT_CARO, true},   {9, 9, 5, XO_RENJU, false}};

START_TEST(an_odd_board_gets_true_games_that_are_all_counted)
{
    require_true_account(odd[_i], (uint64_t)_i);
}
END_TEST

static const xo_variant tiny[] = {{3, 3, 3, XO_FREESTYLE, false}, {3, 4, 3, XO_FREESTYLE, false},
                                  {1, 4, 3, XO_FREESTYLE, false}, {1, 5, 3, XO_FREESTYLE, false},
                                  {2, 3, 2, XO_FREESTYLE, false}, {2, 3, 4, XO_FREESTYLE, false}};

/* The oracle plays every game, so it knows what is impossible. */
START_TEST(no_room_is_said_only_of_what_is_impossible)
{
    xo_variant v = tiny[_i];
    fixture_set *set = fixture_set_make(v, 0);
    unsigned wins = oracle_winning_moves(v.rows, v.cols, v.k);
    int compared = 0;
    for (const xo_case_counts *t = set->cases; t < set->cases + set->case_count; t++) {
        bool possible;
        if (strcmp(t->name, "line-end") == 0)
            possible = wins & (t->player == XO_CROSS ? 0xAAAAAAAA : 0x55555555);
        else if (strcmp(t->name, "last-cell-win") == 0)
            possible = wins >> v.rows * v.cols & 1;
        else if (strcmp(t->name, "draw") == 0)
            possible = oracle_can_draw(v.rows, v.cols, v.k);
        else
            continue;
        REQUIRE(possible == (t->made > 0), "%s: %d made", t->name, t->made);
        compared++;
    }
    ck_assert_int_eq(compared, 4);
    fixture_set_free(set);
}
END_TEST

void add_tests(TCase *tests)
{
    ADD_TABLE(slow_tests, each_player_wins_every_line_at_an_end_and_inside, covered);
    ADD_TABLE(tests, a_sample_has_the_corners_and_each_edge, sampled);
    ADD_TABLE(slow_tests, an_odd_board_gets_true_games_that_are_all_counted, odd);
    ADD_TABLE(slow_tests, no_room_is_said_only_of_what_is_impossible, tiny);
}
