/* The fixtures for 15x15 hold the whole space. It is listed here in another way than the fixtures
 * list it: by trying every row of cells, and asking what the rule makes of it. */
#include "fixture_set.h"
#include "oracle.h"
#include "referees.h"
#include "suite.h"

/* A side is the cells that follow the last move one way: M for its player's stone, T for the
 * other's, . for a free cell and # past the edge. */
enum { SIDE = 15, K = 5, REACH = 8, SIGHT = 6 };
enum { EDGE, BLOCKED, FREE, BRIDGED, EXTENSION, COMPLETION, TOO_LONG, END_KINDS };
enum { CLASSES = REACH * END_KINDS * REACH * END_KINDS };
enum { MIDDLE = 1, TOP = 2, BOTTOM = 4, LEFT = 8, RIGHT = 16 };

static const xo_cell directions[] = {{0, 1}, {1, 0}, {1, 1}, {1, -1}};

typedef struct {
    char cells[REACH + 1];
} side;

static int stones_at(const char *cells)
{
    return (int)strspn(cells, "M");
}

static bool completes_four(const char *cells)
{
    return cells[0] == '.' && cells[1] != 'M';
}

/* `own` and `other` start just past the two ends of a run of this length. */
static int end_kind(const char *own, const char *other, int length, bool fouls)
{
    if (own[0] != '.')
        return own[0] == '#' ? EDGE : BLOCKED;
    int beyond = stones_at(own + 1), joined = length + 1 + beyond;
    if (!fouls || length >= K)
        return beyond ? BRIDGED : FREE;
    if (joined >= K)
        return joined == K ? COMPLETION : TOO_LONG;
    return joined == 4 && completes_four(own + 1 + beyond) && completes_four(other) ? EXTENSION
                                                                                    : FREE;
}

/* The same for a row and its mirror image. It is -1 for a run that no rule tells from another. */
static int class_of(const side *back, const side *forth, bool fouls)
{
    int before = stones_at(back->cells), after = stones_at(forth->cells),
        length = before + 1 + after;
    if (before >= K || after >= K || length > K + 1 || (length < K - 1 && !fouls))
        return -1;
    int one =
        before * END_KINDS + end_kind(back->cells + before, forth->cells + after, length, fouls);
    int other =
        after * END_KINDS + end_kind(forth->cells + after, back->cells + before, length, fouls);
    return one < other ? one * REACH * END_KINDS + other : other * REACH * END_KINDS + one;
}

static side read_side(const xo_game *game, int direction, int sign)
{
    side read = {""};
    for (int i = 0; i < REACH; i++) {
        xo_cell last = game->moves[game->t - 1];
        xo_cell cell = {last.row + sign * (i + 1) * directions[direction].row,
                        last.col + sign * (i + 1) * directions[direction].col};
        bool inside = cell.row >= 1 && cell.row <= SIDE && cell.col >= 1 && cell.col <= SIDE;
        int stone = inside ? game->board[xo_cell_index(cell, SIDE)] : '#';
        read.cells[i] = (char)(stone == xo_mover(game->t)       ? 'M'
                               : stone == xo_mover(game->t + 1) ? 'T'
                                                                : stone);
    }
    return read;
}

/* Six cells of stones and free cells, cut short by the other's stone or the edge, or not at all. */
static int list_sides(side *sides)
{
    int count = 0;
    for (int length = 0; length <= 6; length++) {
        for (int stones = 0; stones < 2 << length; stones++) {
            side *next = &sides[count++];
            *next = (side){""};
            for (int i = 0; i < length; i++)
                next->cells[i] = stones >> i & 1 ? 'M' : '.';
            next->cells[length] = stones >> length ? '#' : 'T';
        }
    }
    return count;
}

static int edges_within(xo_cell cell, int down, int across)
{
    return (cell.row <= down ? TOP : 0) | (cell.row > SIDE - down ? BOTTOM : 0) |
           (cell.col <= across ? LEFT : 0) | (cell.col > SIDE - across ? RIGHT : 0);
}

/* A run that ends at an edge is near that one, and any that it lies along. Another run is near the
 * edges that it lies along, and those within sight of its ends. */
static int zones_of(const xo_game *game, int direction, const side *back, const side *forth)
{
    xo_cell last = game->moves[game->t - 1], step = directions[direction];
    int touched = 0, sighted = 0;
    for (int sign = -1; sign <= 1; sign += 2) {
        int distance = sign * (stones_at((sign < 0 ? back : forth)->cells) + 1);
        xo_cell end = {last.row + distance * step.row, last.col + distance * step.col};
        touched |= edges_within(end, 0, 0);
        sighted |= edges_within(end, step.row ? SIGHT : 0, step.col ? SIGHT : 0);
    }
    int along = edges_within(last, step.row ? 0 : 2, step.col ? 0 : 2);
    return along | (touched ? touched : sighted | (along ? 0 : MIDDLE));
}

static unsigned char seen[4][CLASSES];

static void find_classes(const fixture_set *set, int player, bool fouls)
{
    memset(seen, 0, sizeof seen);
    for (const fixture *f = set->games; f < set->games + set->count; f++) {
        for (int direction = 0; direction < 4 && (f->game.t + 1) % 2 == player; direction++) {
            side back = read_side(&f->game, direction, -1),
                 forth = read_side(&f->game, direction, 1);
            int class = class_of(&back, &forth, fouls);
            if (class >= 0)
                seen[direction][class] |=
                    (unsigned char)(zones_of(&f->game, direction, &back, &forth));
        }
    }
}

static void require_class(const side *back, const side *forth, bool fouls)
{
    int class = class_of(back, forth, fouls);
    int edges = (back->cells[stones_at(back->cells)] == '#') +
                (forth->cells[stones_at(forth->cells)] == '#');
    /* Only a diagonal can have an edge at both ends, and that is in a corner. */
    for (int direction = edges == 2 ? 2 : 0; direction < 4 && class >= 0; direction++) {
        int due = TOP | BOTTOM | LEFT | RIGHT | (edges ? 0 : MIDDLE);
        if ((seen[direction][class] & due) != due)
            ck_abort_msg("%s and %s in direction %d has only zones %d", back->cells, forth->cells,
                         direction, seen[direction][class]);
    }
}

START_TEST(every_class_of_row_comes_in_each_direction_and_near_each_edge)
{
    xo_rule_id rule = (xo_rule_id)_i;
    fixture_set *set = fixture_set_make((xo_variant){SIDE, SIDE, K, rule, false}, (uint64_t)_i);
    side sides[256];
    int count = list_sides(sides);
    for (int player = 0; player < 2; player++) {
        bool fouls = (player ? oracle_meaning_of(rule).o : oracle_meaning_of(rule).x).fouls;
        find_classes(set, player, fouls);
        for (int i = 0; i < count * count; i++)
            require_class(&sides[i / count], &sides[i % count], fouls);
    }
    ck_assert_int_le(set->count, 15000);
    fixture_set_free(set);
}
END_TEST

START_TEST(every_count_of_threes_and_fours_comes)
{
    fixture_set *set = fixture_set_make((xo_variant){SIDE, SIDE, K, XO_RENJU, false}, (uint64_t)_i);
    bool found[5][5][9] = {0};
    for (const fixture *f = set->games; f < set->games + set->count; f++) {
        if (f->game.t % 2 == 1 && f->game.result != XO_X_WINS) {
            referee_shapes shapes = referee_count_shapes(&f->game);
            found[shapes.real_threes][shapes.false_threes][shapes.fours] = true;
        }
    }
    /* A line holds one three, or up to two fours. */
    for (int real = 0; real <= 4; real++)
        for (int unreal = 0; real + unreal <= 4; unreal++)
            for (int fours = 0; fours <= 2 * (4 - real - unreal); fours++)
                REQUIRE(found[real][unreal][fours], "no %d real threes, %d false and %d fours",
                        real, unreal, fours);
    fixture_set_free(set);
}
END_TEST

/* Each mix of nine kinds of line, and each nest, in each of its turns. */
START_TEST(no_mix_or_nest_is_left_out)
{
    static const struct {
        const char *name;
        int games;
    } due[] = {{"two-lines", 45 * 12},          {"three-lines", 165 * 4}, {"four-lines", 495},
               {"shape-further-along", 84 * 8}, {"nested-two-deep", 48},  {"nested-three-deep", 48},
               {"nested-four-deep", 12}};
    fixture_set *set = fixture_set_make((xo_variant){SIDE, SIDE, K, XO_RENJU, false}, (uint64_t)_i);
    const xo_case_counts *counts = set->cases + set->case_count - XO_COUNT(due);
    for (size_t i = 0; i < XO_COUNT(due); i++) {
        ck_assert_str_eq(counts[i].name, due[i].name);
        ck_assert_int_eq(counts[i].made, due[i].games);
    }
    fixture_set_free(set);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, every_class_of_row_comes_in_each_direction_and_near_each_edge, 0, 1);
    tcase_add_loop_test(slow_tests, every_class_of_row_comes_in_each_direction_and_near_each_edge,
                        1, oracle_rule_count());
    tcase_add_loop_test(slow_tests, every_count_of_threes_and_fours_comes, 0, 2);
    tcase_add_loop_test(slow_tests, no_mix_or_nest_is_left_out, 0, 3);
}
