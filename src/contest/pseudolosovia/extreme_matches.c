#include "extreme_matches.h"

#include "archive_maker.h"

/* Games count from 1. */
typedef struct {
    int lead_in, cycle;
    int last_new_board; /* the last game whose board is no earlier game's */
    int last_new_class; /* the last game whose board is no shift of an earlier game's */
    int other_starter;  /* the first game with an earlier game's two x but not its starter, or 0 */
} match_traits;

/* The largest of each trait, by the number of cells. The shape makes no difference.
 * tests/test_extreme_archives.c checks this table and the next against all strategies. */
static const match_traits largest[XO_MAX_CELLS + 1] = {
    [1] = {0, 2, 2, 2, 2},      [2] = {1, 2, 2, 1, 0},      [3] = {1, 4, 5, 2, 2},
    [4] = {1, 2, 3, 3, 0},      [5] = {1, 8, 9, 9, 6},      [6] = {1, 2, 3, 3, 0},
    [7] = {1, 12, 13, 13, 8},   [8] = {1, 2, 3, 3, 0},      [9] = {1, 4, 5, 5, 4},
    [10] = {1, 4, 5, 5, 0},     [11] = {1, 20, 21, 21, 12}, [12] = {1, 2, 3, 3, 0},
    [13] = {1, 24, 25, 25, 14}, [14] = {1, 6, 7, 7, 0},     [15] = {1, 8, 9, 9, 4},
    [16] = {1, 2, 3, 3, 0},     [17] = {1, 32, 33, 33, 18}, [18] = {1, 2, 3, 3, 0},
    [19] = {1, 36, 37, 37, 20}, [20] = {1, 2, 3, 3, 0},     [21] = {1, 4, 5, 5, 4},
    [22] = {1, 10, 11, 11, 0},  [23] = {1, 44, 45, 45, 24}, [24] = {1, 2, 3, 3, 0}};

/* How many kinds of symmetry the full boards of a shape have, counting that of having none. */
static size_t count_symmetries(const xo_shape *shape)
{
    /* By half the number of cells, and then by the greatest common divisor of the sides. */
    static const uint8_t kinds[][5] = {
        [1] = {0, 1},       [2] = {0, 2, 3},  [3] = {0, 2},  [4] = {0, 3, 6},
        [5] = {0, 2},       [6] = {0, 4, 7},  [7] = {0, 2},  [8] = {0, 4, 9, 0, 13},
        [9] = {0, 3, 0, 6}, [10] = {0, 4, 7}, [11] = {0, 2}, [12] = {0, 6, 13}};
    int divisor = shape->rows;
    while (shape->rows % divisor != 0 || shape->cols % divisor != 0)
        divisor--;
    return shape->cells % 2 == 1 ? 1 : kinds[shape->cells / 2][divisor];
}

static bool has_the_same_x(xo_opening a, xo_opening b)
{
    if (a.o_starts == b.o_starts)
        return a.starter == b.starter && a.follower == b.follower;
    return a.starter == b.follower && a.follower == b.starter;
}

/* Lists the match's states until one repeats. Leaves the traits of its boards at 0. */
static match_traits follow_states(const xo_shape *shape, const xo_match *match, xo_opening *states)
{
    match_traits traits = {0};
    states[0] = xo_first_opening(shape, match);
    for (int game = 1; traits.cycle == 0 && game <= XO_MOST_STATES; game++) {
        states[game] = xo_next_opening(shape, states[game - 1]);
        for (int earlier = 0; earlier < game; earlier++) {
            if (!has_the_same_x(states[earlier], states[game]))
                continue;
            if (states[earlier].o_starts == states[game].o_starts) {
                traits.lead_in = earlier;
                traits.cycle = game - earlier;
            } else if (traits.other_starter == 0) {
                traits.other_starter = game + 1;
            }
        }
    }
    return traits;
}

static int last_new(const uint32_t *values, int count, int ignored_bits)
{
    for (;; count--) {
        int earlier = 0;
        while (values[earlier] >> ignored_bits != values[count - 1] >> ignored_bits)
            earlier++;
        if (earlier == count - 1)
            return count;
    }
}

static match_traits traits_of(const xo_shape *shape, const xo_match *match)
{
    xo_opening states[XO_MOST_STATES + 1];
    uint32_t boards[XO_MOST_STATES], forms[XO_MOST_STATES];
    match_traits traits = follow_states(shape, match, states);
    int games = traits.lead_in + traits.cycle;
    xo_batch_play(shape, states, (size_t)games, boards);
    xo_batch_forms(shape, boards, (size_t)games, forms);
    traits.last_new_board = last_new(boards, games, 0);
    traits.last_new_class = last_new(forms, games, XO_SHIFT_BITS);
    return traits;
}

static bool is_extreme(match_traits found, match_traits most, xo_extreme kind)
{
    if (kind == XO_OTHER_STARTER) /* an answer depends on it only if a new board is still to come */
        return found.other_starter == most.other_starter &&
               found.last_new_class >= found.other_starter;
    if (kind == XO_LONGEST_CYCLE)
        return found.lead_in == 0 && found.cycle == most.cycle &&
               (found.last_new_class == most.cycle || found.last_new_class == most.last_new_class);
    return found.lead_in == most.lead_in && found.cycle == most.cycle &&
           found.last_new_board == most.last_new_board &&
           found.last_new_class == most.last_new_class;
}

void xo_list_shifts(const xo_shape *shape, xo_bits board, xo_bits shifts[XO_MAX_CELLS])
{
    const int cols = shape->cols, cells = shape->cells;
    xo_bits all = ((xo_bits)1 << cells) - 1, first_column = all / (((xo_bits)1 << cols) - 1);
    for (int right = 0; right < cols; right++) {
        for (int by = 0; by < cells; by += cols)
            shifts[by + right] = (board << by | board >> (cells - by)) & all;
        board = (board << 1 & (all ^ first_column)) | (board >> (cols - 1) & first_column);
    }
}

/* A bit for each shift that leaves the board as it is. */
static uint32_t symmetry_of(const xo_shape *shape, xo_bits board)
{
    xo_bits shifts[XO_MAX_CELLS] = {0};
    uint32_t symmetry = 0;
    xo_list_shifts(shape, board, shifts);
    for (int i = 0; i < shape->cells; i++)
        symmetry |= (uint32_t)(shifts[i] == board) << i;
    return symmetry;
}

static size_t find_symmetries(const xo_shape *shape, xo_random *random, xo_match *matches)
{
    uint32_t found[XO_MOST_SYMMETRIES + 1];
    size_t count = 0, wanted = count_symmetries(shape);
    while (count < wanted) {
        xo_match drawn[XO_BATCH];
        xo_opening openings[XO_BATCH];
        xo_bits boards[XO_BATCH];
        for (size_t i = 0; i < XO_BATCH; i++) {
            drawn[i] = xo_draw_match(shape->cells, 1, random);
            openings[i] = xo_first_opening(shape, &drawn[i]);
        }
        xo_batch_play(shape, openings, XO_BATCH, boards);
        for (size_t i = 0; i < XO_BATCH && count < wanted; i++) {
            size_t first = 0;
            found[count] = symmetry_of(shape, boards[i]);
            while (found[first] != found[count])
                first++;
            if (first == count)
                matches[count++] = drawn[i];
        }
    }
    return count;
}

size_t xo_find_extreme_matches(const xo_shape *shape, xo_extreme kind, xo_random *random,
                               xo_match matches[XO_MOST_SYMMETRIES])
{
    if (kind == XO_SYMMETRIES)
        return find_symmetries(shape, random, matches);
    match_traits found;
    do {
        matches[0] = xo_draw_match(shape->cells, 0, random);
        found = traits_of(shape, &matches[0]);
    } while (!is_extreme(found, largest[shape->cells], kind));
    matches[0].games = (uint32_t)found.last_new_class;
    return 1;
}
