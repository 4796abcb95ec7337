#include "referees.h"

#include <stdlib.h>
#include <string.h>

#include "oracle.h"

enum { MOST_CELLS = 1024 };

typedef struct {
    fault flaw;
    int rows, cols, k;
    oracle_meaning meaning;
    char board[MOST_CELLS], me, other;
} referee;

/* From 0. */
typedef struct {
    int row, col;
} point;

static const point directions[] = {{0, 1}, {1, 0}, {1, 1}, {1, -1}};

static point step(point from, int direction, int distance)
{
    return (point){from.row + distance * directions[direction].row,
                   from.col + distance * directions[direction].col};
}

static int clamp(int index, int size)
{
    return index < 0 ? 0 : index >= size ? size - 1 : index;
}

/* Where an index that is off the board ends up. */
static point stray(const referee *r, point p)
{
    int rows = r->rows, cols = r->cols;
    if (r->flaw == NEGATIVE_ROW_WRAPS && p.row < 0)
        return (point){p.row + rows, p.col};
    if (r->flaw == NEGATIVE_COLUMN_WRAPS && p.col < 0)
        return (point){p.row, p.col + cols};
    if (r->flaw == INDEXES_MODULO_SIZE)
        return (point){(p.row % rows + rows) % rows, (p.col % cols + cols) % cols};
    if (r->flaw == CLAMPS_INDEXES)
        return (point){clamp(p.row, rows), clamp(p.col, cols)};
    bool by_rows = r->flaw == FLAT_ROWS_FROM_TOP || r->flaw == FLAT_ROWS_FROM_BOTTOM;
    bool upward = r->flaw == FLAT_ROWS_FROM_BOTTOM || r->flaw == BITBOARD_WITHOUT_SENTINEL;
    int row = upward ? rows - 1 - p.row : p.row;
    int flat = by_rows ? row * cols + p.col : p.col * rows + row;
    if (!(by_rows || upward || r->flaw == FLAT_COLUMNS_FROM_TOP) || flat < 0)
        return p;
    row = by_rows ? flat / cols : flat % rows;
    return (point){upward ? rows - 1 - row : row, by_rows ? flat % cols : flat / rows};
}

static bool is_on_board(const referee *r, point p)
{
    return p.row >= 0 && p.row < r->rows && p.col >= 0 && p.col < r->cols;
}

/* '#' is off the board. */
static char at(const referee *r, point p)
{
    p = stray(r, p);
    if (!is_on_board(r, p) || (r->flaw == MISSES_FIRST_ROW && p.row == 0) ||
        (r->flaw == MISSES_LAST_ROW && p.row == r->rows - 1) ||
        (r->flaw == MISSES_FIRST_COLUMN && p.col == 0) ||
        (r->flaw == MISSES_LAST_COLUMN && p.col == r->cols - 1) ||
        (r->flaw == SWAPS_ROWS_AND_COLUMNS && (p.row >= r->cols || p.col >= r->rows)) ||
        (r->flaw == ASSUMES_15_BY_15 && (p.row >= 15 || p.col >= 15)))
        return '#';
    return r->board[p.row * r->cols + p.col];
}

static int count_one_way(const referee *r, point p, int direction, int sign)
{
    int count = 0, reach = r->flaw == LOOKS_ONLY_K_MINUS_1_AWAY ? r->k - 1 : 2 * r->k;
    for (int distance = 1; distance <= reach; distance++) {
        char stone = at(r, step(p, direction, sign * distance));
        if (stone == r->me || (r->flaw == COUNTS_EITHER_COLOUR && stone == r->other))
            count++;
        else if (distance >= r->k || !((r->flaw == COUNTS_OVER_GAPS && stone == '.') ||
                                       (r->flaw == COUNTS_OVER_OPPONENT && stone == r->other)))
            break;
    }
    return count;
}

static int run_length(const referee *r, point p, int direction)
{
    int back = count_one_way(r, p, direction, -1), forth = count_one_way(r, p, direction, 1);
    if (r->flaw == LOOKS_ONLY_FORWARD)
        return 1 + forth;
    if (r->flaw == NEVER_ADDS_BOTH_WAYS)
        return 1 + (back > forth ? back : forth);
    return back + forth + 1 + (r->flaw == COUNTS_LAST_STONE_TWICE) -
           (r->flaw == FORGETS_LAST_STONE);
}

/* What lies this far beyond one end of the run. */
static char beyond(const referee *r, point p, int direction, int sign, int distance)
{
    return at(r, step(p, direction, sign * (count_one_way(r, p, direction, sign) + distance)));
}

static bool is_past_gap(const referee *r, point p, int direction, int sign, char stone)
{
    return beyond(r, p, direction, sign, 1) == '.' && beyond(r, p, direction, sign, 2) == stone;
}

static oracle_player own_rule(const referee *r)
{
    return r->me == 'X' ? r->meaning.x : r->meaning.o;
}

static bool is_shut(const referee *r, point p, int direction)
{
    int ends = 0;
    for (int sign = -1; sign <= 1; sign += 2)
        ends += beyond(r, p, direction, sign, 1) == r->other ||
                (r->flaw == EDGE_SHUTS && beyond(r, p, direction, sign, 1) == '#') ||
                (r->flaw == SHUTS_FROM_A_DISTANCE && is_past_gap(r, p, direction, sign, r->other));
    bool shuts = own_rule(r).shuts || r->flaw == SHUTS_UNDER_ANY_RULE;
    return shuts && r->flaw != NEVER_SHUTS && ends >= (r->flaw == ONE_END_SHUTS ? 1 : 2);
}

static bool is_line(const referee *r, point p, int direction, int length)
{
    if (r->flaw == STONE_PAST_GAP_IS_OVERLINE && length == r->k)
        length += is_past_gap(r, p, direction, -1, r->me) || is_past_gap(r, p, direction, 1, r->me);
    if (r->flaw == LOSES_RUN_BETWEEN_TWO_GAPS && length > r->k &&
        is_past_gap(r, p, direction, -1, r->me) && is_past_gap(r, p, direction, 1, r->me))
        return false;
    if (length <= r->k)
        return length == r->k && !is_shut(r, p, direction);
    if (r->flaw == WANTS_EXACTLY_K || (r->flaw == SHUTS_OVERLINES && is_shut(r, p, direction)))
        return false;
    return !own_rule(r).exact || r->flaw == TAKES_K_OR_MORE ||
           (r->flaw == OVERLINE_IS_ONLY_K_PLUS_1 && length > r->k + 1);
}

static bool looks_along(const referee *r, point p, int direction)
{
    static const fault misses[] = {MISSES_ROWS, MISSES_COLUMNS, MISSES_DIAGONALS,
                                   MISSES_ANTIDIAGONALS};
    if (r->flaw == ONLY_LONG_DIAGONALS && direction >= 2)
        return direction == 2 ? p.row == p.col : p.row + p.col == r->cols - 1;
    return r->flaw != misses[direction];
}

static bool makes_line(const referee *r, point p)
{
    int lines = 0, total = 1;
    for (int direction = 0; direction < 4; direction++) {
        int length = looks_along(r, p, direction) ? run_length(r, p, direction) : 1;
        total += length - 1;
        if (r->flaw == KEEPS_COUNT_BETWEEN_DIRECTIONS && total >= r->k)
            return true;
        bool line = is_line(r, p, direction, length);
        if (!line && ((r->flaw == OVERLINE_HIDES_LINE && length > r->k) ||
                      (r->flaw == SHUT_RUN_HIDES_LINE && length == r->k)))
            return false;
        lines += line;
    }
    return r->flaw == WANTS_EXACTLY_ONE_LINE ? lines == 1 : lines > 0;
}

static void put(referee *r, point p, char stone)
{
    p = stray(r, p);
    r->board[p.row * r->cols + p.col] = stone;
}

static point end_of_run(const referee *r, point p, int direction, int sign)
{
    return step(p, direction, sign * (count_one_way(r, p, direction, sign) + 1));
}

static int completions(const referee *r, point p, int direction)
{
    int count = 0;
    for (int sign = -1; sign <= 1; sign += 2) {
        point end = end_of_run(r, p, direction, sign);
        int length = run_length(r, end, direction);
        count += (at(r, end) == '.' || (r->flaw == EDGE_IS_FREE && at(r, end) == '#')) &&
                 (length == 5 || (r->flaw == SIX_COMPLETES_A_FOUR && length > 5));
    }
    return count;
}

static bool is_extension(referee *r, point end, int direction)
{
    if (at(r, end) != '.' || run_length(r, end, direction) != 4)
        return false;
    put(r, end, r->me);
    int ways = completions(r, end, direction);
    put(r, end, '.');
    return ways >= (r->flaw == THREE_MAY_BE_BLOCKED ? 1 : 2);
}

static bool is_foul(referee *r, point p, int depth);

static bool is_too_deep(const referee *r, int depth)
{
    return (r->flaw == RECURSES_ONLY_ONCE && depth > 1) ||
           (r->flaw == RECURSES_ONLY_TWICE && depth > 2) ||
           (r->flaw == RECURSES_ONLY_THRICE && depth > 3);
}

/* Whether a stone within four cells would make a straight four, with or without ours in it. */
static bool has_three_nearby(referee *r, point p, int direction)
{
    for (int distance = -4; distance <= 4; distance++)
        if (is_extension(r, step(p, direction, distance), direction))
            return true;
    return false;
}

static bool is_plain(referee *r, point p, int depth)
{
    put(r, p, r->me);
    bool plain = makes_line(r, p) ? r->flaw == EXTENSION_MAY_BE_FIVE
                                  : r->flaw == EXTENSION_MAY_FOUL || is_too_deep(r, depth) ||
                                        !is_foul(r, p, depth);
    put(r, p, '.');
    return plain;
}

/* With a depth of 0, any extension will do. */
static bool has_three(referee *r, point p, int direction, int depth)
{
    if (r->flaw == FOUR_IS_ALSO_THREE && completions(r, p, direction) > 0)
        return true;
    if (r->flaw == MISSES_BROKEN_THREES && run_length(r, p, direction) != 3)
        return false;
    int length = run_length(r, p, direction);
    if (((r->flaw == COUNTS_THREE_FURTHER_ALONG && length == 1) ||
         (r->flaw == BORROWS_FROM_SHAPE_FURTHER_ALONG && length == 2)) &&
        !is_extension(r, end_of_run(r, p, direction, -1), direction) &&
        !is_extension(r, end_of_run(r, p, direction, 1), direction))
        return has_three_nearby(r, p, direction);
    int good = 0, bad = 0;
    for (int sign = -1; sign <= 1; sign += 2) {
        point end = end_of_run(r, p, direction, sign);
        if (is_extension(r, end, direction))
            ++*(depth == 0 || is_plain(r, end, depth) ? &good : &bad);
    }
    return good > 0 && !(r->flaw == EVERY_EXTENSION_MUST_BE_PLAIN && bad > 0);
}

/* For a stone that is on the board. Each level adds a stone, which bounds the recursion. */
static bool is_foul(referee *r, point p, int depth)
{
    int fours = 0, likely_threes = 0, threes = 0;
    for (int direction = 0; direction < 4; direction++) {
        int length = run_length(r, p, direction), ways = completions(r, p, direction);
        if (length > 5 && r->flaw != ALLOWS_OVERLINE)
            return true;
        bool once =
            r->flaw == ONE_FOUR_A_DIRECTION || (length == 4 && r->flaw != STRAIGHT_FOUR_IS_TWO);
        fours += once ? ways > 0 || (r->flaw == FOUR_MAY_BE_DEAD && length == 4) : ways;
        fours += r->flaw == DOUBLES_A_FOUR_AT_ONE_EDGE && direction == 2 && p.row == 1 &&
                 length == 2 && at(r, step(p, direction, -1)) == r->me && ways > 0;
        likely_threes += has_three(r, p, direction, 0);
    }
    if (fours >= 2 && r->flaw != ALLOWS_DOUBLE_FOUR &&
        !(r->flaw == WANTS_EXACTLY_TWO_FOURS && fours > 2))
        return true;
    if (r->flaw == FOUR_EXCUSES_THREES && fours > 0)
        return false;
    for (int direction = 0; direction < 4 && likely_threes >= 2; direction++)
        threes += has_three(r, p, direction, depth + 1);
    return threes >= 2 && r->flaw != ALLOWS_DOUBLE_THREE &&
           !(r->flaw == WANTS_EXACTLY_TWO_THREES && threes > 2);
}

static xo_result judge_move(referee *r, point p, int move)
{
    xo_result mine = r->me == 'X' ? XO_X_WINS : XO_O_WINS;
    xo_result theirs = r->me == 'X' ? XO_O_WINS : XO_X_WINS;
    bool full = move == r->rows * r->cols - (r->flaw == DRAWS_A_MOVE_EARLY);
    bool may_foul = own_rule(r).fouls || (r->flaw == WHITE_FOULS_TOO && r->meaning.x.fouls);
    if (r->flaw == DRAW_BEFORE_WIN && full)
        return XO_DRAW;
    if (r->flaw == FOUL_BEFORE_FIVE && may_foul && is_foul(r, p, 0))
        return theirs;
    if (r->flaw != (r->me == 'X' ? CHECKS_ONLY_O : CHECKS_ONLY_X) && makes_line(r, p))
        return r->flaw == CREDITS_NEXT_PLAYER ? theirs : mine;
    if (may_foul && is_foul(r, p, 0))
        return theirs;
    return full && r->flaw != NEVER_DRAWS ? XO_DRAW : XO_UNFINISHED;
}

static bool is_right_from(fault flaw, const xo_game *game, int first_judged)
{
    int k = flaw == ASSUMES_K_IS_5 ? 5 : flaw == ASSUMES_K_IS_4 ? 4 : game->k;
    referee r = {flaw, game->rows, game->cols, k, .meaning = oracle_meaning_of(game->rule)};
    if (game->rows * game->cols > MOST_CELLS)
        abort();
    memset(r.board, '.', sizeof r.board);
    for (int move = 1; move <= game->t; move++) {
        point p = {game->moves[move - 1].row - 1, game->moves[move - 1].col - 1};
        r.me = xo_mover(move);
        r.other = xo_mover(move + 1);
        put(&r, p, r.me);
        xo_result result = move >= first_judged ? judge_move(&r, p, move) : XO_UNFINISHED;
        if (result != XO_UNFINISHED)
            return move == game->t && result == game->result;
    }
    return game->result == XO_UNFINISHED;
}

bool referee_is_right(fault flaw, const xo_game *game)
{
    return is_right_from(flaw, game, 1);
}

bool referee_is_right_at_the_end(fault flaw, const xo_game *game)
{
    return is_right_from(flaw, game, game->t);
}

referee_shapes referee_count_shapes(const xo_game *game)
{
    referee r = {NO_FAULT,  game->rows,  game->cols, game->k, oracle_meaning_of(game->rule),
                 .me = 'X', .other = 'O'};
    if (game->rows * game->cols > MOST_CELLS)
        abort();
    memcpy(r.board, game->board, xo_cell_count(game->rows, game->cols));
    point p = {game->moves[game->t - 1].row - 1, game->moves[game->t - 1].col - 1};
    referee_shapes shapes = {0};
    for (int direction = 0; direction < 4; direction++) {
        int ways = completions(&r, p, direction);
        bool real = has_three(&r, p, direction, 1);
        shapes.fours += run_length(&r, p, direction) == 4 ? ways > 0 : ways;
        shapes.real_threes += real;
        shapes.false_threes += !real && has_three(&r, p, direction, 0);
    }
    return shapes;
}
