/* One line of a move list:
 *
 *     line = moves [result] | open moves [result] close | open moves close result
 *     moves = ([move-number] move)...
 *     move = lettered | number | open lettered close | open number number close
 *
 * The first move chooses the notation. Whether a move is legal is left to the verifier. */
#include <string.h>
#include <strings.h>

#include "moves.h"
#include "moves_tokens.h"
#include "records/move_lines.h"

enum { LARGEST_NUMBER = 1000 * 1000 * 1000 };

typedef enum { NO_MOVE_YET, LETTERS, PAIRS, COLUMNS, JOINED_COLUMNS, INDICES } notation;

typedef struct {
    xo_input *input;
    xo_report *report;
    xo_record *record;
    xo_naming naming;
    xo_tokens tokens;
    notation notation;
    bool is_bracketed;
    const char *after_first_tab; /* the first move, if a tab comes just before it */
    bool has_tabbed_cells;
    int gap_style; /* of the gap before the second move */
    size_t move_number,
        stride; /* the last number, or 0, and the moves to each: 1, 2 or not known */
    const char *after_own_cell; /* the first move, if its number fills a cell, as all then must */
    int *heights;               /* of the columns, zeroed when the first stone drops */
} list;

static const xo_token *token(const list *self)
{
    return &self->tokens.token;
}

static size_t move_count(const list *self)
{
    return self->record->game->move_count;
}

static line text_from(const list *self, const char *at)
{
    return (line){.input = self->input, .report = self->report, .at = at, .end = token(self)->end};
}

static bool refuse_at(const list *self, const char *at, const char *why)
{
    xo_fault(self->report, XO_SYNTAX, "%s", why);
    line text = text_from(self, at);
    return blame(&text);
}

static bool refuse(const list *self, const char *why)
{
    return refuse_at(self, token(self)->at, why);
}

static bool expect(const list *self, const char *what)
{
    line text = text_from(self, token(self)->at);
    return expected(&text, what);
}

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

/* For a token that stands where a move should. */
static bool refuse_move(const list *self)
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

/* Gaps */

static bool refuse_empty_cell(const list *self, const char *at)
{
    return refuse_at(
        self, at, "a cell is empty: a move may be missing, and to skip it would swap the colours");
}

/* Only `ends` cells, 0 or 1, may end before the token. The mark that ends another is blamed. */
static bool check_gap(const list *self, int ends)
{
    xo_gap gap = token(self)->gap;
    if (ends == 0 && self->is_bracketed &&
        (token(self)->kind == XO_TOKEN_CLOSE || strchr("[({", self->tokens.previous_end[-1])))
        gap.tabs = 0; /* just inside a bracket: see check_first_tab */
    if (xo_cell_ends(gap) <= ends)
        return !gap.has_empty_quotes || refuse_empty_cell(self, token(self)->at);
    const char *marks = gap.commas + gap.underscores > 0 ? ",;_" : "\t";
    const char *at = strpbrk(self->tokens.previous_end, marks);
    return refuse_empty_cell(self, ends == 0 ? at : strpbrk(at + 1, marks));
}

/* Gaps of two styles may group numbers into pairs, as in 4,4 5,3 or "4,4","5,3". */
static int style_of(xo_gap gap)
{
    return (gap.commas > 0) + 2 * (gap.underscores > 0) + 4 * gap.is_quoted;
}

static bool check_style(list *self, xo_gap gap)
{
    if (move_count(self) == 1)
        self->gap_style = style_of(gap);
    return move_count(self) == 0 || style_of(gap) == self->gap_style ||
           refuse(self, "commas or other marks part only some of the numbers: write them like "
                        "4,4,5,3, or write pairs like [[6,4],[5,4]]");
}

/* Moves */

static bool add_move(const list *self, const char *at, xo_cell cell)
{
    line text = text_from(self, at);
    return xo_record_add_move(self->record, cell, self->report) || blame(&text);
}

static bool read_number(const list *self, const char *at, const char *what, int least,
                        int32_t *value)
{
    line text = text_from(self, at);
    return read_in_range(&text, what, least, LARGEST_NUMBER, value);
}

static int32_t from_one(const list *self, int32_t number)
{
    return number + 1 - self->naming.first_index;
}

static bool take_notation(list *self, notation found)
{
    if (self->notation != NO_MOVE_YET && self->notation != found)
        return refuse_move(self);
    self->notation = found;
    return true;
}

/* A naming with no letters of its own reads the usual ones. */
static xo_naming lettering(const list *self)
{
    xo_naming naming = self->naming;
    if (!*xo_column_letters(naming.coordinates))
        naming.coordinates = XO_LETTERS;
    return naming;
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

static bool ends_moves(xo_token_kind kind)
{
    return kind == XO_TOKEN_END || kind == XO_TOKEN_RESULT;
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
    return take_notation(self, COLUMNS) && check_style(self, gap) &&
           read_number(self, token(self)->at, "the move's column", 0, &number) &&
           drop(self, token(self)->at, number);
}

static bool read_index(list *self, xo_gap gap)
{
    int32_t index = 0;
    return take_notation(self, INDICES) && check_style(self, gap) &&
           read_number(self, token(self)->at, "the cell's index", 0, &index) &&
           add_move(self, token(self)->at, xo_indexed_cell(self->naming, index));
}

/* Brackets */

static bool check_close(const list *self, char open)
{
    const char *close = open == '[' ? "']'" : open == '(' ? "')'" : "'}'";
    return token(self)->kind == XO_TOKEN_CLOSE && *token(self)->at == close[1]
               ? check_gap(self, 0)
               : expect(self, close);
}

static bool read_coordinate(list *self, const char *what, int ends, int32_t *value)
{
    if (token(self)->kind != XO_TOKEN_NUMBER)
        return expect(self, what);
    if (!check_gap(self, ends) || !read_number(self, token(self)->at, what, -LARGEST_NUMBER, value))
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
    bool read = token(self)->kind == XO_TOKEN_LETTERED ? check_gap(self, 0) && read_lettered(self)
                : token(self)->kind == XO_TOKEN_NUMBER ? read_pair(self)
                                                       : refuse_move(self);
    xo_next_token(&self->tokens);
    return read && check_close(self, open);
}

/* The bracket that starts the line holds the whole list, unless it holds one move and more follow.
 * Alone, (6,4) is one move too, but for a list of numbers, where it may be two. */
static bool open_list(list *self)
{
    xo_tokens ahead = self->tokens;
    int items = 0, numbers = 0;
    for (xo_next_token(&ahead); items < 2 && (ahead.token.kind == XO_TOKEN_NUMBER ||
                                              ahead.token.kind == XO_TOKEN_LETTERED);
         xo_next_token(&ahead), items++)
        numbers += ahead.token.kind == XO_TOKEN_NUMBER;
    bool may_be_move = ahead.token.kind == XO_TOKEN_CLOSE && (numbers == 2 || items - numbers == 1);
    xo_next_token(&ahead);
    if (may_be_move && !ends_moves(ahead.token.kind))
        return true;
    if (may_be_move && numbers == 2 && *token(self)->at == '(')
        return !(self->record->game->gravity || self->naming.coordinates == XO_INDEX) ||
               refuse(self, "this may be one cell or two moves: write [[6,4]] for one, or [6,4] "
                            "for two");
    self->is_bracketed = true;
    xo_next_token(&self->tokens);
    return true;
}

/* Move numbers */

static bool refuse_numbering(const list *self)
{
    return refuse(self, "the numbers don't fit the moves, so one may be missing: a line is a whole "
                        "game, and is numbered from 1, at every move or at each of X's");
}

static bool read_move_number(list *self)
{
    int32_t number = 0;
    if (!read_number(self, token(self)->at, "the move's number", 0, &number))
        return false;
    if (xo_is_digit(*token(self)->end))
        return refuse(self, "this may be a move's number and a column, or one number with a "
                            "fraction: write 1. 4 or a whole number");
    if (self->move_number == 1)
        self->stride = move_count(self);
    if ((size_t)number != self->move_number + 1 || self->stride > 2 ||
        move_count(self) != self->move_number * self->stride)
        return refuse_numbering(self);
    self->move_number++;
    xo_next_token(&self->tokens);
    bool has_own_cell = xo_cell_ends(token(self)->gap) > 0;
    if (self->move_number == 1 && has_own_cell)
        self->after_own_cell = token(self)->at;
    if (self->after_own_cell && !has_own_cell)
        return refuse_empty_cell(self, self->after_own_cell);
    return check_gap(self, self->after_own_cell != NULL);
}

static bool has_unnumbered_move(const list *self)
{
    return self->move_number > 0 &&
           move_count(self) > self->move_number * (self->stride ? self->stride : 2);
}

/* The line */

/* With its number, if it has one. It ends on its own last token. */
static bool read_move(list *self)
{
    xo_gap gap = token(self)->gap;
    if (move_count(self) > 0)
        self->has_tabbed_cells |= gap.tabs > 0 && gap.commas == 0;
    else if (self->is_bracketed)
        self->after_first_tab = gap.tabs > 0 ? token(self)->at : NULL;
    if (!check_gap(self, move_count(self) > 0) ||
        (token(self)->kind == XO_TOKEN_MOVE_NUMBER && !read_move_number(self)))
        return false;
    if (token(self)->kind == XO_TOKEN_LETTERED)
        return read_lettered(self);
    if (token(self)->kind == XO_TOKEN_OPEN)
        return read_bracketed_move(self);
    if (token(self)->kind != XO_TOKEN_NUMBER || *token(self)->at == '-')
        return refuse_move(self);
    return self->naming.coordinates == XO_INDEX ? read_index(self, gap) : read_column(self, gap);
}

/* A result is a word of its own, and the last, though the list's bracket may follow it. */
static bool is_at_result(const list *self)
{
    if (token(self)->kind != XO_TOKEN_RESULT)
        return false;
    xo_tokens ahead = self->tokens;
    xo_next_token(&ahead);
    if (self->tokens.depth > 0 && ahead.token.kind == XO_TOKEN_CLOSE)
        xo_next_token(&ahead);
    return ahead.token.kind == XO_TOKEN_END &&
           (move_count(self) == 0 || token(self)->at > self->tokens.previous_end);
}

static bool is_after_moves(const list *self)
{
    return token(self)->kind == XO_TOKEN_END || is_at_result(self) ||
           (self->is_bracketed && token(self)->kind == XO_TOKEN_CLOSE);
}

static bool read_moves(list *self)
{
    for (; !is_after_moves(self); xo_next_token(&self->tokens)) {
        if (!read_move(self))
            return false;
        if (has_unnumbered_move(self))
            return refuse_numbering(self);
    }
    if (self->after_own_cell && move_count(self) == 1) /* as in "1. ,a1" */
        return refuse_empty_cell(self, self->after_own_cell);
    return true;
}

/* If there is one. Empty cells may come before it and after it, since a spreadsheet pads its rows.
 */
static bool read_result(list *self)
{
    if (!is_at_result(self))
        return true;
    if (move_count(self) == 0 && !self->is_bracketed)
        return refuse(self, "a result must follow its moves, on the same line");
    line word = text_from(self, token(self)->at);
    xo_naming naming = lettering(self);
    if ((*word.at == 'x' || *word.at == 'o') && self->notation == LETTERS &&
        xo_lettered_cell(naming, *word.at, 1).col <= naming.cols)
        return refuse(self,
                      "this may be a column with no row: write a result as a capital, X or O");
    xo_next_token(&self->tokens);
    return add_text(&word, self->record, "result");
}

static bool read_list(list *self)
{
    char first = *token(self)->at;
    if (token(self)->kind == XO_TOKEN_END)
        return refuse_move(self);
    if (token(self)->kind == XO_TOKEN_OPEN && !(check_gap(self, 0) && open_list(self)))
        return false;
    if (!read_moves(self) || !read_result(self))
        return false;
    if (!self->is_bracketed)
        return true;
    if (!check_close(self, first))
        return false;
    xo_next_token(&self->tokens);
    return read_result(self) && (token(self)->kind == XO_TOKEN_END ||
                                 expect(self, "a result or the end of the line after the list"));
}

static bool check_quotes(const list *self)
{
    const char *const *open = self->tokens.open_quotes;
    return !(open[0] || open[1]) ||
           refuse_at(self, open[0] ? open[0] : open[1],
                     "this quote is not closed on its line, and a line is a whole game");
}

/* A tab is an indent only if the moves are parted in some other way, or are a list of pairs. */
static bool check_first_tab(const list *self)
{
    bool is_indent = !self->has_tabbed_cells &&
                     (move_count(self) != 1 || (self->is_bracketed && self->notation == PAIRS));
    return !self->after_first_tab || is_indent || refuse_empty_cell(self, self->after_first_tab);
}

bool xo_moves_read_line(xo_input *input, size_t length, bool follows_tab, xo_record *record,
                        xo_report *report)
{
    const char *start = input->at, *zero = memchr(start, 0, length);
    if (zero) {
        xo_fault(report, XO_BAD_TEXT, "found a zero byte: UTF-16 with no mark needs --encoding");
        return xo_input_blame(input, (size_t)(zero - start), report);
    }
    int heights[XO_MAX_SIDE];
    list self = {input,
                 report,
                 record,
                 xo_asked_naming(record->options, record->game->rows, record->game->cols),
                 .tokens = {.token.end = start, .end = start + length},
                 .heights = heights};
    self.after_first_tab = follows_tab ? start : NULL;
    xo_next_token(&self.tokens);
    if (!read_list(&self) || !check_quotes(&self))
        return false;
    record->certificate->record.is_list_of_numbers = self.notation != LETTERS;
    return check_first_tab(&self);
}
