/* The tree needs no stack: the main line is all that comes before the first ')', and after that a
 * count of open brackets finds the game's end. */
#include <ctype.h>
#include <string.h>

#include "sgf.h"
#include "sgf_properties.h"
#include "sgf_scan.h"
#include "token.h"

enum { DEFAULT_SIDE = 15, MAX_NAME = 32 };

typedef struct {
    xo_input *input;
    xo_report *report;
    xo_sgf_game game;
    xo_buffer value;
    bool on_main_line;
    bool refused; /* the report has a fault, and the rest is read only to find the next game */
} parser;

/* A place, kept as a report keeps it, since the text before the window is gone. */
static xo_report place_here(xo_input *input)
{
    xo_report place;
    place.line = place.column = 0;
    xo_input_blame(input, 0, &place);
    return place;
}

static bool expected(parser *self, const char *what)
{
    bool ended = xo_input_peek(self->input, 0) == XO_END;
    xo_fault(self->report, ended ? XO_TRUNCATED : XO_SYNTAX, "expected %s, found %s", what,
             xo_found_at(self->input, 0).text);
    return xo_input_blame(self->input, 0, self->report);
}

/* Old files spell names out, as in "SiZe", and only the capitals count. A short name, or one with
 * no capital, is read whole, so that "Re[W+]" and "b[hh]" are not skipped as unknown. Digits are
 * dropped and counted. Returns the name's length in the text. */
static size_t peek_name(xo_input *input, char *name, size_t *digits)
{
    size_t length = 0, kept = 0;
    bool has_capital = false;
    for (int c; length < MAX_NAME && (c = xo_input_peek(input, length)) > 0 && isalnum(c); length++)
        has_capital = has_capital || isupper(c);
    for (size_t i = 0; i < length; i++) {
        if (xo_is_digit(input->at[i]))
            ++*digits;
        else if (length <= 2 || !has_capital || isupper((unsigned char)input->at[i]))
            name[kept++] = (char)toupper((unsigned char)input->at[i]);
    }
    name[kept] = '\0';
    return length;
}

static bool read_value(parser *self, const char *name, bool matters)
{
    xo_report place = place_here(self->input);
    xo_buffer_clear(&self->value);
    bool closed = xo_sgf_scan_value(self->input, self->game.record->charset.single_byte,
                                    matters ? &self->value : NULL);
    if (!closed && !xo_input_intact(self->input, self->report))
        return false;
    if (!closed)
        xo_fault(self->report, XO_TRUNCATED, "the value of %.8s has no closing ']'", name);
    else if (!matters || xo_sgf_apply(&self->game, name, &self->value, self->report))
        return true;
    self->refused = true;
    self->report->line = place.line;
    self->report->column = place.column;
    return closed;
}

static bool read_property(parser *self)
{
    char name[MAX_NAME + 1];
    size_t digits = 0, length = peek_name(self->input, name, &digits);
    bool matters = self->on_main_line && xo_sgf_matters(name);
    if (length == 0)
        return expected(self, "a property, ';', '(' or ')'");
    if (matters && digits > 0)
        return expected(self, "a property's name with no digit");
    xo_input_consume(self->input, length);
    if (xo_input_skip_space(self->input) != '[')
        return expected(self, "'[' after a property's name");
    while (xo_input_skip_space(self->input) == '[')
        if (!read_value(self, name, matters && !self->refused))
            return false;
    return true;
}

static bool read_tree(parser *self)
{
    size_t depth = 0;
    int previous = ';';
    do {
        int c = xo_input_skip_space(self->input);
        if (previous == '(' && c != ';')
            return expected(self, "';' after '('");
        if (c == XO_END || (previous == ')' && c != '(' && c != ')'))
            return expected(self, previous == ')' ? "'(' or ')' after a variation"
                                                  : "')' to end the game");
        if (depth > 0 && c == '(' && xo_sgf_root_follows(self->input))
            return expected(self, "')' to end the game before the next");
        if (c == '(' || c == ')' || c == ';')
            xo_input_consume(self->input, 1);
        else if (!read_property(self))
            return false;
        depth = c == '(' ? depth + 1 : c == ')' ? depth - 1 : depth;
        self->on_main_line = self->on_main_line && c != ')';
        previous = c;
    } while (depth > 0);
    return true;
}

bool xo_sgf_read(xo_input *input, xo_record *record, bool *lost, xo_report *report)
{
    parser self = {input, report, .game = {.record = record}, .on_main_line = true};
    record->game->rows = record->game->cols = DEFAULT_SIDE;
    *lost = xo_input_peek(input, 0) == '(' ? !read_tree(&self)
                                           : !expected(&self, "'(' to start a game");
    xo_buffer_destroy(&self.value);
    return !*lost && !self.refused;
}

bool xo_sgf_starts(xo_input *input)
{
    static const char *const game_info[] = {"GN", "PB", "PW", "EV", "RO", "DT",
                                            "PC", "RE", "RU", "ST", NULL};
    return xo_sgf_root_follows(input) || xo_sgf_opens_with(input, game_info);
}
