/* One line of a move list. Its first character chooses the notation. Whether a move is legal is
 * left to the verifier. */
#include <string.h>
#include <strings.h>

#include "moves.h"
#include "records/move_lines.h"

enum { LARGEST_NUMBER = 1000 * 1000 * 1000 };

static bool is_comma(int c)
{
    return c == ',' || c == ';';
}

static bool parts_words(int c)
{
    return xo_is_space(c) || is_comma(c);
}

/* From 1, or 0 if it is no letter. */
static int column_of_letter(int c)
{
    if (c >= 'a' && c <= 'z')
        return c - 'a' + 1;
    return c >= 'A' && c <= 'Z' ? c - 'A' + 1 : 0;
}

/* One comma at most, since two may have lost a move between them. */
static bool take_comma(line *text)
{
    bool found = take(text, ',') || take(text, ';');
    skip_blanks(text);
    return found;
}

static bool refuse(const line *text, const char *why)
{
    xo_fault(text->report, XO_SYNTAX, "%s", why);
    return blame(text);
}

static bool add_move(const line *text, xo_record *record, xo_cell cell)
{
    return xo_record_add_move(record, cell, text->report) || blame(text);
}

static bool read_digits(line *text, const char *what, int32_t *value)
{
    return xo_is_digit(*text->at) ? read_in_range(text, what, 0, LARGEST_NUMBER, value)
                                  : expected(text, what);
}

static bool read_letters(line *text, xo_record *record)
{
    if (record->game->cols > XO_MOVES_LETTERS)
        return refuse(text,
                      "letters name only 26 columns, and the board has more: write pairs like "
                      "[[8,8],[7,9]]");
    for (; text->at < text->end; take_comma(text)) {
        int col = column_of_letter(*text->at);
        if (!col || !xo_is_digit(text->at[1]))
            return expected(text, "a move like 'h8', or a result as the last word");
        text->at++;
        int32_t row = 0;
        if (!read_digits(text, "the move's row", &row) ||
            !add_move(text, record, (xo_cell){record->game->rows + 1 - row, col}))
            return false;
    }
    return true;
}

static bool read_coordinate(line *text, const xo_record *record, const char *what, int32_t *value)
{
    bool read = read_in_range(text, what, -LARGEST_NUMBER, LARGEST_NUMBER, value);
    *value += record->counts_from_zero;
    return read;
}

static bool read_pair(line *text, xo_record *record)
{
    xo_cell cell = {0, 0};
    return (take(text, '[') || expected(text, "'[' to start a pair, as in [[8,8],[7,9]]")) &&
           read_coordinate(text, record, "the move's row", &cell.row) &&
           (take(text, ',') || expected(text, "',' after the move's row")) &&
           read_coordinate(text, record, "the move's column", &cell.col) &&
           (take(text, ']') || expected(text, "']' after the move's column")) &&
           add_move(text, record, cell);
}

static bool read_pairs(line *text, xo_record *record)
{
    text->at++;
    for (bool first = true; !take(text, ']'); first = false)
        if (!(first || take(text, ',') || expected(text, "',' or ']' after a pair")) ||
            !read_pair(text, record))
            return false;
    take_comma(text);
    return text->at == text->end ||
           expected(text, "a result or the end of the line after the pairs");
}

/* Stones that are being dropped. */
typedef struct {
    xo_record *record;
    int heights[XO_MAX_SIDE];
} stacks;

/* A stone in a full column lands above the board. */
static bool drop(const line *text, stacks *board, int32_t number)
{
    const xo_game *game = board->record->game;
    int32_t col = number + board->record->counts_from_zero;
    int below = col >= 1 && col <= game->cols ? board->heights[col - 1]++ : 0;
    return add_move(text, board->record, (xo_cell){game->rows - below, col});
}

static bool read_joined_columns(line *text, stacks *board)
{
    for (; xo_is_digit(*text->at); text->at++)
        if (!drop(text, board, *text->at - '0'))
            return false;
    take_comma(text);
    if (xo_is_digit(*text->at) && text->at < text->end)
        return refuse(text, "digits that are run together are mixed with separate ones: write "
                            "4453 or 4 4 5 3");
    return text->at == text->end || expected(text, "a column, or a result as the last word");
}

static bool read_separate_columns(line *text, stacks *board)
{
    const xo_game *game = board->record->game;
    size_t commas = 0;
    while (text->at < text->end) {
        if (!xo_is_digit(*text->at))
            return expected(text, "a column, or a result as the last word");
        if (game->cols <= XO_MOVES_DIGITS && xo_is_digit(text->at[1]))
            return refuse(text, "separate digits are mixed with ones that are run together: write "
                                "4453 or 4 4 5 3");
        if (commas != 0 && commas != game->move_count)
            return refuse(text, "commas part only some of the numbers: write columns like 4,4,5,3 "
                                "or pairs like [[6,4],[5,4]]");
        int32_t number = 0;
        if (!read_digits(text, "the move's column", &number) || !drop(text, board, number))
            return false;
        commas += take_comma(text);
    }
    return true;
}

static bool read_columns(line *text, xo_record *record)
{
    if (!record->game->gravity)
        return refuse(text, "numbers are columns, which need --gravity: without it, write moves "
                            "like h8 i9 or [[8,8],[7,9]]");
    stacks board = {.record = record};
    size_t digits = strspn(text->at, "0123456789");
    if (digits > 1 && record->game->cols <= XO_MOVES_DIGITS)
        return read_joined_columns(text, &board);
    if (digits > 1 && text->at + digits == text->end)
        return refuse(text, "with ten or more columns, these digits may be one move or several: "
                            "write 1 2 for two, or 12, with the comma, for one");
    return read_separate_columns(text, &board);
}

bool xo_moves_is_result(const char *word, size_t length)
{
    static const char *const results[] = {"X", "O", "draw", "1-0", "0-1", "1/2-1/2"};
    for (size_t i = 0; i < XO_COUNT(results); i++)
        if (strlen(results[i]) == length && strncasecmp(word, results[i], length) == 0)
            return true;
    return false;
}

/* Takes the result off the end of the line, and the empty cells that a spreadsheet leaves there. */
static bool read_result(line *text, xo_record *record)
{
    line word = *text;
    while (word.end > word.at && parts_words(word.end[-1]))
        word.end--;
    for (word.at = word.end; word.at > text->at && !parts_words(word.at[-1]);)
        word.at--;
    if (!xo_moves_is_result(word.at, (size_t)(word.end - word.at))) {
        for (text->end = word.end; *text->end == ' ' || *text->end == '\t';)
            text->end++;
        text->end = is_comma(*text->end) ? text->end + 1 : word.end; /* "12," needs its comma */
        return true;
    }
    if (word.at == text->at)
        return refuse(&word, "a result must follow its moves, on the same line");
    if ((*word.at == 'x' || *word.at == 'o') && column_of_letter(*text->at) &&
        column_of_letter(*word.at) <= record->game->cols)
        return refuse(&word,
                      "this may be a column with no row: write a result as a capital, X or O");
    for (text->end = word.at; xo_is_space(text->end[-1]);)
        text->end--;
    return add_text(&word, record, "result");
}

bool xo_moves_read_line(xo_input *input, size_t length, xo_record *record, xo_report *report)
{
    line text = {.input = input, .report = report, .at = input->at, .end = input->at + length};
    const char *zero = memchr(text.at, 0, length);
    if (zero) {
        xo_fault(report, XO_BAD_TEXT, "found a zero byte: UTF-16 with no mark needs --encoding");
        return xo_input_blame(input, (size_t)(zero - text.at), report);
    }
    if (!read_result(&text, record))
        return false;
    if (*text.at == '[')
        return read_pairs(&text, record);
    if (xo_is_digit(*text.at))
        return read_columns(&text, record);
    if (column_of_letter(*text.at))
        return read_letters(&text, record);
    return expected(&text, "moves like h8 i9, [[8,8],[7,9]] or 4453");
}
