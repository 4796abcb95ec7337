/* The cell that a move of a list names. The first move chooses the notation. */
#include <string.h>
#include <strings.h>

#include "moves.h"
#include "moves_list.h"

static bool is_one_of(const char *word, size_t length, const char *const *words)
{
    for (; *words; words++)
        if (strlen(*words) == length && strncasecmp(word, *words, length) == 0)
            return true;
    return false;
}

bool xo_moves_is_result(const char *word, size_t length)
{
    static const char *const results[] = {"X", "O", "draw", "1-0", "0-1", "1/2-1/2", NULL};
    return is_one_of(word, length, results);
}

bool xo_list_refuse_move(const list *self)
{
    static const char *const swaps[] = {"swap", "swap1", "swap2", "white", "black", NULL};
    static const char *const passes[] = {"pass", "--", NULL};
    static const char *const wanted[] = {
        [NO_MOVE_YET] = "moves like h8 i9, [[8,8],[7,9]] or 4453",
        [LETTERS] = "a move like 'h8', or a result as the last word",
        [PAIRS] = "a pair like [8,8], or a result as the last word",
        [COLUMNS] = "a column, or a result as the last word",
        [JOINED_COLUMNS] = "a column, or a result as the last word",
        [INDICES] = "a cell's index, or a result as the last word"};
    line word = text_from(self, token(self)->at);
    size_t length = (size_t)(word.end - word.at);
    bool is_swap = is_one_of(word.at, length, swaps);
    if (!is_swap && !is_one_of(word.at, length, passes))
        return expect(self, wanted[self->notation]);
    xo_fault(self->report, XO_UNSUPPORTED,
             "'%.*s' is a %s, which is outside our game: X and O must take turns to place a stone",
             (int)length, word.at, is_swap ? "swap of colours" : "pass");
    return blame(&word);
}

static bool add_move(const list *self, const char *at, xo_cell cell)
{
    line text = text_from(self, at);
    return xo_record_add_move(self->record, cell, self->report) || blame(&text);
}

static int32_t from_one(const list *self, int32_t number)
{
    return number + 1 - self->naming.first_index;
}

static bool take_notation(list *self, notation found)
{
    if (self->notation != NO_MOVE_YET && self->notation != found)
        return xo_list_refuse_move(self);
    self->notation = found;
    return true;
}

static bool read_lettered(list *self)
{
    xo_naming naming = lettering(self);
    if (!take_notation(self, LETTERS))
        return false;
    line text = text_from(self, token(self)->at);
    if (move_count(self) == 0 && xo_lacks_letters(naming)) {
        xo_fault(self->report, XO_SYNTAX,
                 "letters name only %zu columns, and the board has more: write pairs like "
                 "[[8,8],[7,9]]",
                 strlen(xo_column_letters(naming.coordinates)));
        return blame(&text);
    }
    int32_t row = 0;
    if (!read_number(self, text.at + 1, "the move's row", 0, &row))
        return false;
    xo_cell cell = xo_lettered_cell(naming, *text.at, row);
    return cell.col > 0 ? add_move(self, text.at, cell)
                        : refuse(self, "there is no column i with --coordinates letters-no-i");
}

/* A stone in a full column lands above the board. */
static bool drop(const list *self, const char *at, int32_t number)
{
    const xo_game *game = self->record->game;
    if (game->move_count == 0)
        memset(self->heights, 0, (size_t)game->cols * sizeof *self->heights);
    int32_t col = from_one(self, number);
    int below = col >= 1 && col <= game->cols ? self->heights[col - 1]++ : 0;
    return add_move(self, at, (xo_cell){game->rows - below, col});
}

static bool read_joined_columns(list *self)
{
    if (self->notation == COLUMNS)
        return refuse(self, "separate digits are mixed with ones that are run together: write "
                            "4453 or 4 4 5 3");
    if (!take_notation(self, JOINED_COLUMNS))
        return false;
    for (const char *at = token(self)->at; at < token(self)->end; at++)
        if (!drop(self, at, *at - '0'))
            return false;
    return true;
}

/* Whether nothing but the token's digits tells how many moves the line has. */
static bool stands_alone(const list *self)
{
    if (move_count(self) > 0 || self->move_number > 0)
        return false;
    xo_tokens ahead = self->tokens;
    xo_next_token(&ahead);
    return ends_moves(ahead.token.kind) && ahead.token.gap.commas == 0;
}

static bool read_column(list *self, xo_gap gap)
{
    const xo_game *game = self->record->game;
    bool has_more_digits = token(self)->end - token(self)->at > 1;
    if (self->notation == NO_MOVE_YET && !game->gravity)
        return refuse(self, "numbers are columns, which need --gravity, or cells, which need "
                            "--coordinates index: otherwise write moves like h8 i9, 1. h8 i9 or "
                            "[[8,8],[7,9]]");
    if (self->notation == JOINED_COLUMNS)
        return refuse(self, "digits that are run together are mixed with separate ones: write "
                            "4453 or 4 4 5 3");
    if (has_more_digits && game->cols <= XO_MOVES_DIGITS)
        return read_joined_columns(self);
    if (has_more_digits && stands_alone(self))
        return refuse(self, "with ten or more columns, these digits may be one move or several: "
                            "write 1 2 for two, or 12, with the comma, for one");
    int32_t number = 0;
    return take_notation(self, COLUMNS) && xo_list_check_style(self, gap) &&
           read_number(self, token(self)->at, "the move's column", 0, &number) &&
           drop(self, token(self)->at, number);
}

static bool read_index(list *self, xo_gap gap)
{
    int32_t index = 0;
    return take_notation(self, INDICES) && xo_list_check_style(self, gap) &&
           read_number(self, token(self)->at, "the cell's index", 0, &index) &&
           add_move(self, token(self)->at, xo_indexed_cell(self->naming, index));
}

/* Brackets */

bool xo_list_check_close(const list *self, char open)
{
    const char *close = open == '[' ? "']'" : open == '(' ? "')'" : "'}'";
    return token(self)->kind == XO_TOKEN_CLOSE && *token(self)->at == close[1]
               ? xo_list_check_gap(self, 0)
               : expect(self, close);
}

static bool read_coordinate(list *self, const char *what, int ends, int32_t *value)
{
    if (token(self)->kind != XO_TOKEN_NUMBER)
        return expect(self, what);
    if (!xo_list_check_gap(self, ends) ||
        !read_number(self, token(self)->at, what, -LARGEST_NUMBER, value))
        return false;
    *value = from_one(self, *value);
    return true;
}

static bool read_pair(list *self)
{
    xo_cell cell = {0, 0};
    const char *start = token(self)->at;
    if (!take_notation(self, PAIRS) || !read_coordinate(self, "the move's row", 0, &cell.row))
        return false;
    xo_next_token(&self->tokens);
    if (token(self)->at == self->tokens.previous_end)
        return expect(self, "',' after the move's row");
    return read_coordinate(self, "the move's column", 1, &cell.col) && add_move(self, start, cell);
}

static bool read_bracketed_move(list *self)
{
    char open = *token(self)->at;
    xo_next_token(&self->tokens);
    bool read = token(self)->kind == XO_TOKEN_LETTERED
                    ? xo_list_check_gap(self, 0) && read_lettered(self)
                : token(self)->kind == XO_TOKEN_NUMBER ? read_pair(self)
                                                       : xo_list_refuse_move(self);
    xo_next_token(&self->tokens);
    return read && xo_list_check_close(self, open);
}

bool xo_list_read_cell(list *self, xo_gap gap)
{
    if (token(self)->kind == XO_TOKEN_LETTERED)
        return read_lettered(self);
    if (token(self)->kind == XO_TOKEN_OPEN)
        return read_bracketed_move(self);
    if (token(self)->kind != XO_TOKEN_NUMBER || *token(self)->at == '-')
        return xo_list_refuse_move(self);
    return self->naming.coordinates == XO_INDEX ? read_index(self, gap) : read_column(self, gap);
}
