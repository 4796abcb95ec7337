#include "renju_oracle.h"

#include <string.h>

/* One line of the board, with Black's new stone at CENTRE and '#' past the edge. */
enum { CENTRE = 7, WIDTH = 2 * CENTRE + 1 };

typedef struct {
    char cells[WIDTH + 1];
} strip;

static const xo_cell ways[] = {{0, 1}, {1, 0}, {1, 1}, {1, -1}};

static xo_cell cell_along(xo_cell centre, int way, int place)
{
    return (xo_cell){centre.row + (place - CENTRE) * ways[way].row,
                     centre.col + (place - CENTRE) * ways[way].col};
}

static strip cut_strip(const char *board, int rows, int cols, xo_cell centre, int way)
{
    strip line = {""};
    for (int place = 0; place < WIDTH; place++) {
        xo_cell cell = cell_along(centre, way, place);
        bool on_board = cell.row >= 1 && cell.row <= rows && cell.col >= 1 && cell.col <= cols;
        line.cells[place] = (char)(on_board ? board[xo_cell_index(cell, cols)] : '#');
    }
    return line;
}

/* Whether the pattern stands at `start`, with no Black stone next to either end. */
static bool has_alone(const strip *line, int start, const char *pattern)
{
    size_t length = strlen(pattern);
    return memcmp(line->cells + start, pattern, length) == 0 && line->cells[start - 1] != 'X' &&
           line->cells[(size_t)start + length] != 'X';
}

/* A four is a set of four stones, ours among them, that one more would make exactly five. */
static int count_fours(strip line)
{
    unsigned sets[WIDTH];
    int count = 0;
    for (int start = CENTRE - 4; start <= CENTRE; start++) {
        for (int gap = 0; gap < 5; gap++) {
            char pattern[] = "XXXXX";
            pattern[gap] = '.';
            unsigned set = (31U - (1U << gap)) << start;
            if (has_alone(&line, start, pattern) && (count == 0 || sets[count - 1] != set))
                sets[count++] = set;
        }
    }
    return count;
}

static bool has_real_three(char *board, int rows, int cols, xo_cell centre, int way)
{
    for (int place = CENTRE - 3; place <= CENTRE + 3; place++) {
        strip line = cut_strip(board, rows, cols, centre, way);
        if (line.cells[place] != '.')
            continue;
        line.cells[place] = 'X';
        for (int first = CENTRE - 3; first <= CENTRE; first++)
            if (first <= place && place < first + 4 && has_alone(&line, first - 1, ".XXXX.") &&
                strcmp(oracle_judge_black(board, rows, cols, cell_along(centre, way, place)),
                       "plain") == 0)
                return true;
    }
    return false;
}

static const char *judge_placed(char *board, int rows, int cols, xo_cell cell)
{
    int fours = 0, threes = 0;
    bool overline = false;
    for (int way = 0; way < 4; way++) {
        strip line = cut_strip(board, rows, cols, cell, way);
        for (int start = CENTRE - 4; start <= CENTRE; start++) {
            if (has_alone(&line, start, "XXXXX"))
                return "five";
            overline = overline || memcmp(line.cells + start, "XXXXX", 5) == 0;
        }
        fours += count_fours(line);
    }
    if (overline || fours >= 2)
        return overline ? "overline" : "double-four";
    for (int way = 0; way < 4; way++)
        threes += has_real_three(board, rows, cols, cell, way);
    return threes >= 2 ? "double-three" : "plain";
}

const char *oracle_judge_black(char *board, int rows, int cols, xo_cell cell)
{
    board[xo_cell_index(cell, cols)] = 'X';
    const char *kind = judge_placed(board, rows, cols, cell);
    board[xo_cell_index(cell, cols)] = '.';
    return kind;
}
