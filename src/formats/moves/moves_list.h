/* What the three parts of a move list's reader share. The inline functions are their vocabulary, so
 * include this only there. */
#ifndef XO_MOVES_LIST_H
#define XO_MOVES_LIST_H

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

static inline const xo_token *token(const list *self)
{
    return &self->tokens.token;
}

static inline size_t move_count(const list *self)
{
    return self->record->game->move_count;
}

static inline line text_from(const list *self, const char *at)
{
    return (line){.input = self->input, .report = self->report, .at = at, .end = token(self)->end};
}

static inline bool refuse_at(const list *self, const char *at, const char *why)
{
    xo_fault(self->report, XO_SYNTAX, "%s", why);
    line text = text_from(self, at);
    return blame(&text);
}

static inline bool refuse(const list *self, const char *why)
{
    return refuse_at(self, token(self)->at, why);
}

static inline bool expect(const list *self, const char *what)
{
    line text = text_from(self, token(self)->at);
    return expected(&text, what);
}

static inline bool read_number(const list *self, const char *at, const char *what, int least,
                               int32_t *value)
{
    line text = text_from(self, at);
    return read_in_range(&text, what, least, LARGEST_NUMBER, value);
}

static inline bool ends_moves(xo_token_kind kind)
{
    return kind == XO_TOKEN_END || kind == XO_TOKEN_RESULT;
}

/* A naming with no letters of its own reads the usual ones. */
static inline xo_naming lettering(const list *self)
{
    xo_naming naming = self->naming;
    if (!*xo_column_letters(naming.coordinates))
        naming.coordinates = XO_LETTERS;
    return naming;
}

/* moves_gaps.c */

bool xo_list_refuse_empty_cell(const list *self, const char *at);
/* Only `ends` cells, 0 or 1, may end before the token. The mark that ends another is blamed. */
bool xo_list_check_gap(const list *self, int ends);
/* For the gap before a bare number. */
bool xo_list_check_style(list *self, xo_gap gap);
/* These two are for the end of the line. */
bool xo_list_check_quotes(const list *self);
bool xo_list_check_first_tab(const list *self);

/* moves_cells.c */

/* Adds the move that starts at the token, or the moves of digits that are run together, and ends on
 * its last token. `gap` came before the move and its number. */
bool xo_list_read_cell(list *self, xo_gap gap);
/* For a token that stands where a move should. */
bool xo_list_refuse_move(const list *self);
/* The token must be the bracket that closes `open`. */
bool xo_list_check_close(const list *self, char open);

#endif
