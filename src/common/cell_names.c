#include "cell_names.h"

#include <string.h>

const char *xo_coordinates_name(int coordinates)
{
    switch ((xo_coordinates)coordinates) {
    case XO_NUMBERS:
        return "numbers";
    case XO_LETTERS:
        return "letters";
    case XO_LETTERS_NO_I:
        return "letters-no-i";
    case XO_LETTERS_FROM_TOP:
        return "letters-from-top";
    case XO_INDEX:
        return "index";
    }
    return NULL;
}

const char *xo_column_letters(xo_coordinates coordinates)
{
    switch (coordinates) {
    case XO_LETTERS:
    case XO_LETTERS_FROM_TOP:
        return "abcdefghijklmnopqrstuvwxyz";
    case XO_LETTERS_NO_I:
        return "abcdefghjklmnopqrstuvwxyz";
    case XO_NUMBERS:
    case XO_INDEX:
        break;
    }
    return "";
}

static int letter_count(xo_naming naming)
{
    return (int)strlen(xo_column_letters(naming.coordinates));
}

bool xo_lacks_letters(xo_naming naming)
{
    return letter_count(naming) > 0 && naming.cols > letter_count(naming);
}

static bool has_letter(xo_naming naming, int col)
{
    return col >= 1 && col <= letter_count(naming) && !xo_lacks_letters(naming);
}

/* The number that follows a letter. It is its own inverse. */
static long long lettered_row(xo_naming naming, long long row)
{
    return naming.coordinates == XO_LETTERS_FROM_TOP ? row : naming.rows + 1 - row;
}

static long long index_of(xo_naming naming, xo_cell cell)
{
    return (cell.row - 1LL) * naming.cols + cell.col - 1 + naming.first_index;
}

/* Returns where it stopped. Every verdict names cells, and printf would be a tenth of the cost of a
 * small game. */
static char *put_number(char *at, long long number)
{
    if (number < 0) {
        *at++ = '-';
        number = -number;
    }
    if (number >= 10)
        at = put_number(at, number / 10);
    *at++ = (char)('0' + number % 10);
    return at;
}

static xo_name number_name(long long number)
{
    xo_name name = {""};
    put_number(name.text, number);
    return name;
}

static xo_name pair_name(xo_cell cell)
{
    xo_name name = {"("};
    char *comma = put_number(name.text + 1, cell.row);
    *comma = ',';
    *put_number(comma + 1, cell.col) = ')';
    return name;
}

xo_name xo_name_cell(xo_naming naming, xo_cell cell)
{
    if (naming.coordinates == XO_INDEX && cell.col >= 1 && cell.col <= naming.cols &&
        index_of(naming, cell) >= 0)
        return number_name(index_of(naming, cell));
    if (!has_letter(naming, cell.col) || lettered_row(naming, cell.row) < 0)
        return pair_name(cell);
    xo_name name = xo_name_column(naming, cell.col);
    put_number(name.text + 1, lettered_row(naming, cell.row));
    return name;
}

xo_name xo_name_row(xo_naming naming, int row)
{
    if (naming.coordinates == XO_INDEX)
        return number_name(index_of(naming, (xo_cell){row, 1}));
    return number_name(has_letter(naming, 1) ? lettered_row(naming, row) : row);
}

xo_name xo_name_column(xo_naming naming, int col)
{
    if (has_letter(naming, col))
        return (xo_name){{xo_column_letters(naming.coordinates)[col - 1]}};
    return number_name(naming.coordinates == XO_INDEX ? index_of(naming, (xo_cell){1, col}) : col);
}

xo_cell xo_lettered_cell(xo_naming naming, char letter, int number)
{
    const char *letters = xo_column_letters(naming.coordinates);
    const char *found = strchr(letters, letter | ('a' - 'A'));
    return (xo_cell){(int)lettered_row(naming, number), found ? (int)(found - letters) + 1 : 0};
}

xo_cell xo_indexed_cell(xo_naming naming, int index)
{
    /* From the start of row 0, so that an index of 0 divides like any other. */
    int place = index - naming.first_index + naming.cols;
    return (xo_cell){place / naming.cols, place % naming.cols + 1};
}
