/* The tree needs no stack: the main line is all that comes before the first ')', and after that a
 * count of open brackets finds the game's end. */
#include "sgf_tree.h"

#include <ctype.h>
#include <string.h>

#include "token.h"

enum { MAX_NAME = 32 };

typedef struct {
    xo_sgf_tree *tree;
    xo_sgf_cursor *cursor;
    xo_buffer value;
    bool on_main_line;
} parser;

static bool expected(parser *self, const char *what)
{
    bool ended = xo_sgf_peek(self->cursor, 0) == XO_END;
    self->tree->fault_at = self->cursor->at;
    return xo_fault(self->tree->report, ended ? XO_TRUNCATED : XO_SYNTAX, "expected %s, found %s",
                    what, xo_found_at(self->cursor->input, self->cursor->at).text);
}

static int skip_space(xo_sgf_cursor *cursor)
{
    int c;
    while (xo_is_space(c = xo_sgf_peek(cursor, 0)))
        cursor->at++;
    return c;
}

static void mark_here(parser *self, xo_sgf_mark mark)
{
    xo_buffer *marks = self->tree->marks;
    if (marks) {
        xo_put_repeated(marks, XO_UNMARKED, self->cursor->at - marks->length);
        xo_put_char(marks, (char)mark);
    }
}

/* Old files spell names out, as in "SiZe", and only the capitals count. A short name, or one with
 * no capital, is read whole, so that "Re[W+]" and "b[hh]" are not skipped as unknown. Digits are
 * dropped, and their number is returned. */
static size_t shorten_name(const char *text, size_t length, char *name)
{
    size_t digits = 0;
    bool has_capital = false;
    for (size_t i = 0; i < length; i++)
        has_capital = has_capital || isupper((unsigned char)text[i]);
    for (size_t i = 0; i < length; i++) {
        if (xo_is_digit(text[i]))
            digits++;
        else if (length <= 2 || !has_capital || isupper((unsigned char)text[i]))
            *name++ = (char)toupper((unsigned char)text[i]);
    }
    *name = '\0';
    return digits;
}

static bool is_in_name(int c)
{
    return c > 0 && c < 0x80 && isalnum(c);
}

/* Whether a value, given with its '[' and without its ']', ends like a property, as "[a\]RE[W+R"
 * does. */
static bool ends_like_property(const char *value, size_t length, char *name)
{
    size_t end = length - 1;
    while (value[end] != '[' && value[end] != ']')
        end--;
    if (end == 0 || value[end] == ']')
        return false;
    while (xo_is_space(value[end - 1]))
        end--;
    size_t start = end;
    while (end - start < MAX_NAME && is_in_name(value[start - 1]))
        start--;
    shorten_name(value + start, end - start, name);
    return start < end;
}

/* A program that leaves ']' unescaped may leave '\' so too, and then its "\]" ends a value. */
static bool check_end(parser *self, const char *name, xo_sgf_value value, size_t start)
{
    char last[MAX_NAME + 1];
    if (!ends_like_property(self->cursor->input->at + start, self->cursor->at - 1 - start, last))
        return true;
    if (self->on_main_line && xo_sgf_decides(last))
        self->tree->game.record->certificate->record.may_hide_moves = true;
    if (value.has_disputed && xo_sgf_decides(last))
        self->tree->may_swallow = true;
    return !(value.has_stray && value.has_escaped) ||
           xo_fault(
               self->tree->report, XO_SYNTAX,
               "the value of %.8s has both ']' and '\\]', so %.8s may or may not be part of it",
               name, last);
}

static bool apply_value(parser *self, const char *name, bool matters, size_t start)
{
    xo_sgf_tree *tree = self->tree;
    const xo_sgf_cursor *cursor = self->cursor;
    if (tree->game.record->encoding && cursor->misfit) {
        tree->fault_at = cursor->misfit;
        return xo_record_misfit(tree->game.record, cursor->input->at + cursor->misfit,
                                cursor->at - cursor->misfit, tree->report);
    }
    tree->fault_at = start;
    return !matters || xo_sgf_apply(&tree->game, name, &self->value, tree->report);
}

static bool read_value(parser *self, const char *name, bool matters)
{
    xo_sgf_tree *tree = self->tree;
    size_t start = self->cursor->at;
    if (tree->marks)
        mark_here(self, xo_sgf_decides(name) ? XO_DECIDES : XO_OPENS_VALUE);
    xo_buffer_clear(&self->value);
    xo_sgf_value value = xo_sgf_scan_value(self->cursor, matters ? &self->value : NULL);
    if (!value.closed)
        xo_fault(tree->report, XO_TRUNCATED, "the value of %.8s has no closing ']'", name);
    if (!value.closed || !check_end(self, name, value, start)) {
        tree->fault_at = start;
        return false;
    }
    tree->takes_quote = tree->takes_quote || (value.is_quoted && xo_sgf_decides(name));
    tree->refused = tree->refused || !apply_value(self, name, matters, start);
    return true;
}

static bool read_property(parser *self)
{
    xo_sgf_cursor *cursor = self->cursor;
    size_t length = 0;
    while (length < MAX_NAME && is_in_name(xo_sgf_peek(cursor, length)))
        length++;
    char name[MAX_NAME + 1];
    size_t digits = shorten_name(cursor->input->at + cursor->at, length, name);
    bool matters = self->on_main_line && xo_sgf_matters(name);
    if (length == 0)
        return expected(self, "a property, ';', '(' or ')'");
    if (matters && digits > 0)
        return expected(self, "a property's name with no digit");
    if (self->on_main_line && !matters)
        xo_sgf_skip(&self->tree->game, name);
    cursor->at += length;
    if (skip_space(cursor) != '[')
        return expected(self, "'[' after a property's name");
    while (skip_space(cursor) == '[')
        if (!read_value(self, name, matters))
            return false;
    return true;
}

static bool read_nodes(parser *self)
{
    size_t *depth = &self->tree->depth;
    int previous = ';';
    do {
        int c = skip_space(self->cursor);
        if (previous == '(' && c != ';')
            return expected(self, "';' after '('");
        if (c == XO_END || (previous == ')' && c != '(' && c != ')'))
            return expected(self, previous == ')' ? "'(' or ')' after a variation"
                                                  : "')' to end the game");
        if (*depth > 0 && c == '(' &&
            (xo_sgf_gives_up(self->cursor, c) ||
             xo_sgf_root_follows(self->cursor->input, self->cursor->at)))
            return expected(self, "')' to end the game before the next");
        if (c == '(' && previous == ')')
            self->tree->game.record->certificate->record.has_variations = true;
        if (c == '(' || c == ')')
            mark_here(self, XO_DECIDES);
        if (c == '(' || c == ')' || c == ';')
            self->cursor->at++;
        else if (!read_property(self))
            return false;
        *depth = c == '(' ? *depth + 1 : c == ')' ? *depth - 1 : *depth;
        self->on_main_line = self->on_main_line && c != ')';
        previous = c;
    } while (*depth > 0);
    return true;
}

void xo_sgf_read_tree(xo_sgf_tree *tree)
{
    parser self = {tree, &tree->cursor, .on_main_line = true};
    tree->ended = xo_sgf_peek(self.cursor, 0) == '(' ? read_nodes(&self)
                                                     : expected(&self, "'(' to start a game");
    xo_buffer_destroy(&self.value);
    if (!tree->ended && tree->cursor.too_long) {
        xo_fault(tree->report, XO_PAST_LIMIT, "the game is longer than 64 MiB");
        tree->fault_at = 0;
    }
}
