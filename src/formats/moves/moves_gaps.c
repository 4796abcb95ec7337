/* What the gaps between a move list's tokens may hold. One that may hide a lost move is refused. */
#include <string.h>

#include "moves_list.h"

bool xo_list_refuse_empty_cell(const list *self, const char *at)
{
    return refuse_at(
        self, at, "a cell is empty: a move may be missing, and to skip it would swap the colours");
}

bool xo_list_check_gap(const list *self, int ends)
{
    xo_gap gap = token(self)->gap;
    if (ends == 0 && self->is_bracketed &&
        (token(self)->kind == XO_TOKEN_CLOSE || strchr("[({", self->tokens.previous_end[-1])))
        gap.tabs = 0; /* just inside a bracket: see xo_list_check_first_tab */
    if (xo_cell_ends(gap) <= ends)
        return !gap.has_empty_quotes || xo_list_refuse_empty_cell(self, token(self)->at);
    const char *marks = gap.commas + gap.underscores > 0 ? ",;_" : "\t";
    const char *at = strpbrk(self->tokens.previous_end, marks);
    return xo_list_refuse_empty_cell(self, ends == 0 ? at : strpbrk(at + 1, marks));
}

/* Gaps of two styles may group numbers into pairs, as in 4,4 5,3 or 4,4;5,3 or "4,4","5,3". */
static int style_of(xo_gap gap)
{
    return (gap.commas > 0) + 2 * (gap.underscores > 0) + 4 * gap.is_quoted + 8 * gap.has_semicolon;
}

bool xo_list_check_style(list *self, xo_gap gap)
{
    if (move_count(self) == 1)
        self->gap_style = style_of(gap);
    return move_count(self) == 0 || style_of(gap) == self->gap_style ||
           refuse(self, "commas or other marks part only some of the numbers: write them like "
                        "4,4,5,3, or write pairs like [[6,4],[5,4]]");
}

bool xo_list_check_quotes(const list *self)
{
    const char *const *open = self->tokens.open_quotes;
    return !(open[0] || open[1]) ||
           refuse_at(self, open[0] ? open[0] : open[1],
                     "this quote is not closed on its line, and a line is a whole game");
}

/* A tab at the start ends an empty cell only if tabs part the line's other cells too. A lone move
 * has no gap to tell by, so any later tab counts, but for one inside a list of pairs. */
static bool is_indented(const list *self)
{
    const char *first = self->after_first_tab;
    if (self->move_number > 0) /* the numbers start at 1, so nothing is lost before them */
        return true;
    if (move_count(self) != 1 || (self->is_bracketed && self->notation == PAIRS))
        return !self->has_tabbed_cells;
    return !memchr(first, '\t', (size_t)(self->tokens.end - first));
}

bool xo_list_check_first_tab(const list *self)
{
    return !self->after_first_tab || is_indented(self) ||
           xo_list_refuse_empty_cell(self, self->after_first_tab);
}
