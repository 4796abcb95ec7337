/* Pseudolosovia's tests against all strategies. The rules are written out again here, naively. */
#include "archive_reader.h"
#include "pseudolosovia_tests.h"
#include "suite.h"

enum { SIDES = XO_MAX_CELLS + 1, MOST_GAMES = 256, MOST_KINDS = 64 };
enum { FIRST_SEARCHED_TEST = 14, SEARCHED_TESTS = 8 };

typedef struct {
    int rows, cols;
} shape;

static xo_bits shifted(shape size, xo_bits board, int shift)
{
    xo_bits moved = 0;
    for (int row = 0; row < size.rows; row++)
        for (int col = 0; col < size.cols; col++)
            moved |=
                (board >> (row * size.cols + col) & 1)
                << ((row + shift / size.cols) % size.rows * size.cols + (col + shift) % size.cols);
    return moved;
}

static xo_bits class_of(shape size, xo_bits board)
{
    xo_bits least = board;
    for (int shift = 1; shift < size.rows * size.cols; shift++)
        least = shifted(size, board, shift) < least ? shifted(size, board, shift) : least;
    return least;
}

static uint32_t symmetry_of(shape size, xo_bits board)
{
    uint32_t symmetry = 0;
    for (int shift = 0; shift < size.rows * size.cols; shift++)
        symmetry |= (uint32_t)(shifted(size, board, shift) == board) << shift;
    return symmetry;
}

static int place_of(uint32_t value, const uint32_t *values, int count)
{
    int place = 0;
    while (place < count && values[place] != value)
        place++;
    return place;
}

static xo_bits play(int cells, xo_match *match, int player)
{
    xo_bits held[2] = {0, 0};
    for (int move = 0; move < cells; move++, player = !player) {
        xo_strategy *strategy = &match->players[player];
        int cell = strategy->x;
        while ((held[0] | held[1]) >> cell & 1)
            cell = (cell + 1) % cells;
        held[player] |= (xo_bits)1 << cell;
        strategy->x = (uint8_t)((strategy->a * strategy->x + strategy->c) % cells);
    }
    return held[0];
}

enum { LEAD_IN, CYCLE, CYCLE_WITHOUT_LEAD_IN, STATES, OTHER_STARTER, NEW_BOARD, NEW_CLASS, TRAITS };

typedef struct {
    int of[TRAITS];
    xo_bits boards[MOST_GAMES], classes[MOST_GAMES];
} history;

/* Plays until a state repeats. OTHER_STARTER is as in extreme_matches.c. */
static history follow(shape size, xo_match match)
{
    history seen = {0};
    uint32_t states[MOST_GAMES];
    for (int game = 0, cells = size.rows * size.cols;; game++) {
        REQUIRE(game < MOST_GAMES, "no cycle");
        int starter = game * cells % 2;
        states[game] = (uint32_t)(match.players[0].x << 16 | match.players[1].x << 8 | starter);
        seen.of[LEAD_IN] = place_of(states[game], states, game);
        seen.of[CYCLE] = game - seen.of[LEAD_IN];
        seen.of[CYCLE_WITHOUT_LEAD_IN] = seen.of[LEAD_IN] == 0 ? game : 0;
        seen.of[STATES] = game;
        if (seen.of[CYCLE] > 0)
            return seen;
        if (!seen.of[OTHER_STARTER] && place_of(states[game] ^ 1, states, game) < game)
            seen.of[OTHER_STARTER] = game + 1;
        seen.boards[game] = play(cells, &match, starter);
        seen.classes[game] = class_of(size, seen.boards[game]);
        if (place_of(seen.boards[game], seen.boards, game) == game)
            seen.of[NEW_BOARD] = game + 1;
        if (place_of(seen.classes[game], seen.classes, game) == game)
            seen.of[NEW_CLASS] = game + 1;
    }
}

typedef struct {
    int of[TRAITS];
    uint32_t symmetries[MOST_KINDS];
    int symmetry_count;
} extremes;

static void raise_to(extremes *most, int trait, int value)
{
    if (most->of[trait] < value)
        most->of[trait] = value;
}

static void add_symmetry(extremes *most, uint32_t symmetry)
{
    if (place_of(symmetry, most->symmetries, most->symmetry_count) == most->symmetry_count)
        most->symmetries[most->symmetry_count++] = symmetry;
}

/* When a strategy's x repeats, and after how many turns, decides when a match's states do. So one
 * strategy of each such kind stands for all, unless `every` is set. */
static int list_strategies(int cells, bool every, xo_strategy *strategies)
{
    uint32_t kinds[MOST_KINDS], values[SIDES];
    int count = 0;
    for (int i = 0; i < cells * cells * cells; i++) {
        int x = i % cells, a = i / cells % cells, c = i / cells / cells, turns = 0;
        strategies[count] = (xo_strategy){(uint8_t)x, (uint8_t)a, (uint8_t)c};
        for (; place_of((uint32_t)x, values, turns) == turns; x = (a * x + c) % cells)
            values[turns++] = (uint32_t)x;
        kinds[count] = (uint32_t)(turns << 8 | place_of((uint32_t)x, values, turns));
        count += every || place_of(kinds[count], kinds, count) == count;
        REQUIRE(count < MOST_KINDS, "too many strategies");
    }
    return count;
}

/* No board is new once the states repeat. Above three cells a test must reach that bound. Up to
 * three there are too few boards for that, and every match is played. */
static void bound_matches(shape size, extremes *most)
{
    xo_strategy strategies[MOST_KINDS];
    bool every = size.rows * size.cols <= 3;
    int count = list_strategies(size.rows * size.cols, every, strategies);
    for (int i = 0; i < count * count; i++) {
        history seen = follow(size, (xo_match){{strategies[i / count], strategies[i % count]}, 0});
        if (!every)
            seen.of[NEW_BOARD] = seen.of[NEW_CLASS] = seen.of[STATES];
        else if (seen.of[NEW_CLASS] < seen.of[OTHER_STARTER])
            seen.of[OTHER_STARTER] = 0; /* no answer can depend on it */
        for (int trait = 0; trait < TRAITS; trait++)
            raise_to(most, trait, seen.of[trait]);
    }
}

/* The sets of cells that repeating a shift carries round. */
static int list_orbits(shape size, int shift, xo_bits *orbits)
{
    int count = 0;
    xo_bits covered = 0;
    for (int cell = 0; cell < size.rows * size.cols; cell++) {
        xo_bits orbit = 0;
        for (xo_bits at = (xo_bits)1 << cell; !((covered | orbit) & at);
             at = shifted(size, at, shift))
            orbit |= at;
        covered |= orbit;
        if (orbit)
            orbits[count++] = orbit;
    }
    return count;
}

/* Tries each full board that some shift leaves as it is, and looks for one that none does. */
static void list_symmetries(shape size, extremes *most)
{
    int cells = size.rows * size.cols;
    for (int shift = 0; shift < cells; shift++) {
        xo_bits orbits[XO_MAX_CELLS];
        int count = list_orbits(size, shift, orbits);
        for (xo_bits chosen = 0; chosen >> count == 0; chosen++) {
            xo_bits board = 0;
            for (int i = 0; i < count; i++)
                board |= chosen >> i & 1 ? orbits[i] : 0;
            if (!xo_is_balanced(__builtin_popcount(board), cells))
                continue;
            uint32_t symmetry = symmetry_of(size, board);
            add_symmetry(most, symmetry);
            if (shift == 0 && symmetry == 1)
                break;
        }
    }
}

/* What the tests' answers depend on, by rows and columns. */
static extremes reached[SIDES][SIDES];

static bool is_asked(const xo_archive *archive, xo_bits board)
{
    for (size_t i = 0; i < archive->lookup_count; i++)
        if (archive->lookups[i].board == board)
            return true;
    return false;
}

static int count_shifts_asked(const xo_archive *archive, xo_bits board)
{
    int count = 0;
    for (int shift = 0; shift < archive->rows * archive->cols; shift++)
        count += is_asked(archive, shifted((shape){archive->rows, archive->cols}, board, shift));
    return count;
}

/* A match counts only if it has all its test's games, and each of its boards is played and asked
 * about. A symmetry counts only if each shift of such a board is asked about. */
static void note_match(const xo_archive *archive, xo_match match)
{
    shape size = {archive->rows, archive->cols};
    extremes *most = &reached[size.rows][size.cols];
    history seen = follow(size, match);
    if (count_shifts_asked(archive, seen.boards[0]) == size.rows * size.cols)
        add_symmetry(most, symmetry_of(size, seen.boards[0]));
    if (match.games < archive->game_count || (int)match.games < seen.of[NEW_CLASS])
        return;
    for (int game = 0; game < seen.of[STATES]; game++)
        if (count_shifts_asked(archive, seen.boards[game]) == 0)
            return;
    if (seen.of[NEW_CLASS] < seen.of[OTHER_STARTER])
        seen.of[OTHER_STARTER] = 0;
    for (int trait = 0; trait < TRAITS; trait++)
        raise_to(most, trait, seen.of[trait]);
}

static bool take_all_queries(void *context, xo_archive_test *test)
{
    (void)context;
    test->queries_at_once = SIZE_MAX;
    return true;
}

static bool note_test(void *context, xo_archive_test *test)
{
    (void)context;
    for (size_t i = 0; i < test->archive.match_count; i++)
        if (test->archive.matches[i].games > 0)
            note_match(&test->archive, test->archive.matches[i]);
    return true;
}

static void note_tests(const uint64_t *seed)
{
    memset(reached, 0, sizeof reached);
    xo_archive_tests *tests = xo_choose_archive_tests((xo_archive_choices){.seed = seed});
    for (size_t i = FIRST_SEARCHED_TEST; i < FIRST_SEARCHED_TEST + SEARCHED_TESTS; i++) {
        xo_buffer text = {0};
        xo_write_archive_test(tests, i, &text);
        xo_span span = {text.data, text.length};
        xo_input input;
        xo_report report;
        xo_input_init(&input, xo_span_source(&span));
        xo_test_visitor visitor = {take_all_queries, note_test, NULL, NULL, NULL};
        REQUIRE(xo_read_tests(&input, &visitor, &report), "%s", report.message);
        xo_input_destroy(&input);
        xo_buffer_destroy(&text);
    }
    xo_archive_tests_destroy(tests);
}

static void expect_extremes(shape size, const extremes *all)
{
    const extremes *found = &reached[size.rows][size.cols];
    for (int trait = 0; trait < TRAITS; trait++)
        REQUIRE(found->of[trait] == all->of[trait], "%dx%d: trait %d reaches %d, not %d", size.rows,
                size.cols, trait, found->of[trait], all->of[trait]);
    int wanted = all->symmetry_count;
    if (size.rows * size.cols % 2 == 1)
        REQUIRE(wanted == 1, "%dx%d has a symmetric board", size.rows, size.cols);
    else
        REQUIRE(found->symmetry_count == wanted, "%dx%d: %d kinds of symmetry, not %d", size.rows,
                size.cols, found->symmetry_count, wanted);
}

/* So a solution that stops each match before a shape's last new board fails on that shape. */
START_TEST(answers_depend_on_the_extremes_of_every_shape)
{
    static extremes all[SIDES][SIDES];
    const uint64_t seeds[] = {0, 1, UINT64_MAX};
    int symmetries = 0;
    for (size_t round = 0; round <= XO_COUNT(seeds); round++) {
        note_tests(round == 0 ? NULL : &seeds[round - 1]);
        for (int rows = 1; rows <= XO_MAX_CELLS; rows++) {
            for (int cols = 1; rows * cols <= XO_MAX_CELLS; cols++) {
                if (round == 0) {
                    bound_matches((shape){rows, cols}, &all[rows][cols]);
                    list_symmetries((shape){rows, cols}, &all[rows][cols]);
                    symmetries += rows * cols % 2 == 0 ? all[rows][cols].symmetry_count : 0;
                }
                expect_extremes((shape){rows, cols}, &all[rows][cols]);
            }
        }
    }
    ck_assert_int_eq(all[1][23].of[NEW_CLASS], 45);
    ck_assert_int_eq(symmetries, 258);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, answers_depend_on_the_extremes_of_every_shape);
}
