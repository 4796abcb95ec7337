/* One line of a move list:
 *
 *     line = moves [result] | open moves [result] close | open moves close result
 *     moves = ([move-number] move)...
 *     move = lettered | number | open lettered close | open number number close
 *
 * Whether a move is legal is left to the verifier. */
#include <string.h>

#include "moves.h"
#include "moves_list.h"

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
        return xo_list_refuse_empty_cell(self, self->after_own_cell);
    return xo_list_check_gap(self, self->after_own_cell != NULL);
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
    return xo_list_check_gap(self, move_count(self) > 0) &&
           (token(self)->kind != XO_TOKEN_MOVE_NUMBER || read_move_number(self)) &&
           xo_list_read_cell(self, gap);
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
        return xo_list_refuse_empty_cell(self, self->after_own_cell);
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
        return xo_list_refuse_move(self);
    if (token(self)->kind == XO_TOKEN_OPEN && !(xo_list_check_gap(self, 0) && open_list(self)))
        return false;
    if (!read_moves(self) || !read_result(self))
        return false;
    if (!self->is_bracketed)
        return true;
    if (!xo_list_check_close(self, first))
        return false;
    xo_next_token(&self->tokens);
    return read_result(self) && (token(self)->kind == XO_TOKEN_END ||
                                 expect(self, "a result or the end of the line after the list"));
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
    if (!read_list(&self) || !xo_list_check_quotes(&self))
        return false;
    record->certificate->record.is_list_of_numbers = self.notation != LETTERS;
    return xo_list_check_first_tab(&self);
}
