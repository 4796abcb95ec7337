/* A plain referee, for kill_mutants.py to mutate. EXACT, SHUTS and FOULS choose its rule, so that
 * no rule's mutants lie in code that it never runs. Each function returns an int, and has no
 * comment inside.
 */
#include "referee.h"

#ifndef FOULS
#define EXACT 0
#define SHUTS 0
#define FOULS 1
#endif

static int at(int row, int col)
{
    if (row < 0 || row >= game.rows || col < 0 || col >= game.cols)
        return EDGE;
    return *cell(row, col);
}

static int down(int way)
{
    return way == 0 ? 0 : 1;
}

static int across(int way)
{
    return way == 1 ? 0 : way == 3 ? -1 : 1;
}

/* How far it is to the first cell that does not hold this stone. */
static int to_end(int row, int col, int dr, int dc, int stone)
{
    int distance = 1;
    while (at(row + distance * dr, col + distance * dc) == stone)
        distance++;
    return distance;
}

static int run(int row, int col, int dr, int dc, int stone)
{
    return to_end(row, col, dr, dc, stone) + to_end(row, col, -dr, -dc, stone) - 1;
}

#if SHUTS
static int is_blocked(int row, int col, int dr, int dc, int stone)
{
    int past = to_end(row, col, dr, dc, stone);
    return at(row + past * dr, col + past * dc) == (stone == BLACK ? WHITE : BLACK);
}
#endif

static int is_line(int row, int col, int dr, int dc, int stone)
{
    int length = run(row, col, dr, dc, stone);
#if SHUTS
    int shut = is_blocked(row, col, dr, dc, stone) && is_blocked(row, col, -dr, -dc, stone);
    if (length == game.k && shut)
        return 0;
#endif
#if FOULS
    if (stone == BLACK)
        return length == game.k;
#endif
#if EXACT
    return length == game.k;
#else
    return length >= game.k;
#endif
}

static int wins(int row, int col, int stone)
{
    for (int way = 0; way < 4; way++)
        if (is_line(row, col, down(way), across(way), stone))
            return 1;
    return 0;
}

#if FOULS
static int is_foul(int row, int col);

static int completes(int row, int col, int dr, int dc)
{
    int gap = to_end(row, col, dr, dc, BLACK);
    int r = row + gap * dr, c = col + gap * dc;
    return at(r, c) == EMPTY && run(r, c, dr, dc, BLACK) == 5;
}

static int is_straight_four(int row, int col, int dr, int dc)
{
    int open = completes(row, col, dr, dc) && completes(row, col, -dr, -dc);
    return open && run(row, col, dr, dc, BLACK) == 4;
}

static int count_fours(int row, int col, int dr, int dc)
{
    if (is_straight_four(row, col, dr, dc))
        return 1;
    return completes(row, col, dr, dc) + completes(row, col, -dr, -dc);
}

static int extends(int row, int col, int dr, int dc)
{
    int reach = to_end(row, col, dr, dc, BLACK);
    int r = row + reach * dr, c = col + reach * dc;
    if (at(r, c) != EMPTY)
        return 0;
    *cell(r, c) = BLACK;
    int real = is_straight_four(r, c, dr, dc) && !wins(r, c, BLACK) && !is_foul(r, c);
    *cell(r, c) = EMPTY;
    return real;
}

static int is_foul(int row, int col)
{
    int fours = 0, threes = 0;
    for (int axis = 0; axis < 4; axis++) {
        int dr = down(axis), dc = across(axis);
        if (run(row, col, dr, dc, BLACK) > 5)
            return 1;
        fours += count_fours(row, col, dr, dc);
        threes += extends(row, col, dr, dc) || extends(row, col, -dr, -dc);
    }
    return fours >= 2 || threes >= 2;
}
#endif

static int judge(int row, int col, int stone)
{
    if (wins(row, col, stone))
        return stone;
#if FOULS
    if (stone == BLACK && is_foul(row, col))
        return WHITE;
#endif
    return game.moves == game.rows * game.cols ? DRAW : GOES_ON;
}

static int move(int row, int col)
{
    if (game.over || at(row, col) != EMPTY)
        return ILLEGAL;
    if (game.gravity && at(row + 1, col) == EMPTY)
        return ILLEGAL;
    int stone = game.moves % 2 == 0 ? BLACK : WHITE;
    *cell(row, col) = (unsigned char)stone;
    game.moves++;
    int result = judge(row, col, stone);
    game.over = result != GOES_ON;
    return result;
}

int play(int row, int col)
{
    return move(row, col);
}
