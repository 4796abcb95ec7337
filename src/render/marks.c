#include "marks.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

xo_mark_style xo_style_of_mark(xo_mark kind)
{
    switch (kind) {
    case XO_MARK_NONE:
        break;
    case XO_MARK_NESTED:
        return (xo_mark_style){"what an extension would make", ": :"};
    case XO_MARK_NO_LINE:
        return (xo_mark_style){"no line", "{ }"};
    case XO_MARK_FALSE:
        return (xo_mark_style){"false three or four", "{ }"};
    case XO_MARK_REAL:
        return (xo_mark_style){"real three or four", "( )"};
    case XO_MARK_FOUL:
        return (xo_mark_style){"foul", "( )"};
    case XO_MARK_IN_LINE:
        return (xo_mark_style){"line", "( )"};
    case XO_MARK_SHUTS:
        return (xo_mark_style){"shuts it", "| |"};
    case XO_MARK_EXTENSION:
        return (xo_mark_style){"extends a three or four", " + "};
    case XO_MARK_BARRED:
        return (xo_mark_style){"fails to extend it", " ! "};
    case XO_MARK_FORBIDDEN:
        return (xo_mark_style){"forbidden to X", " # "};
    case XO_MARK_LAST:
        return (xo_mark_style){"last move", "[ ]"};
    case XO_MARK_BLOCK:
        return (xo_mark_style){"forbidden block", "> <"};
    case XO_MARK_CLAIMED:
        return (xo_mark_style){"at fault, as the stated board has it", "> <"};
    case XO_MARK_CULPRIT:
        return (xo_mark_style){"at fault", "> <"};
    }
    return (xo_mark_style){"", "   "};
}

void xo_marks_destroy(xo_marks *marks)
{
    free(marks->list);
    xo_buffer_destroy(&marks->notes);
    *marks = (xo_marks){0};
}

void xo_add_mark(xo_marks *marks, xo_marked mark)
{
    if (marks->count == marks->capacity) {
        size_t capacity = 2 * marks->capacity + 8;
        xo_marked *list = realloc(marks->list, capacity * sizeof *list);
        if (!list) {
            marks->notes.failed = true;
            return;
        }
        marks->list = list;
        marks->capacity = capacity;
    }
    marks->list[marks->count++] = mark;
}

void xo_mark_cell(xo_marks *marks, xo_mark kind, xo_cell cell)
{
    xo_add_mark(marks, (xo_marked){kind, cell, cell, 0});
}

void xo_mark_cells(xo_marks *marks, xo_mark kind, xo_cell_set set)
{
    for (size_t i = 0; i < set.count; i++)
        xo_mark_cell(marks, kind, set.cells[i]);
}

unsigned xo_kinds_of_marks(const xo_marks *marks)
{
    unsigned kinds = 0;
    for (size_t i = 0; i < marks->count; i++)
        kinds |= 1U << marks->list[i].kind;
    return kinds;
}

static int within_margin(int place, int side)
{
    return place < 0 ? 0 : place > side ? side + 1 : place;
}

xo_cell xo_within_margin(xo_cell cell, int rows, int cols)
{
    return (xo_cell){within_margin(cell.row, rows), within_margin(cell.col, cols)};
}

xo_extent xo_extent_of_marks(const xo_marks *marks, int rows, int cols)
{
    xo_extent extent = {{1, 1}, {rows, cols}};
    for (size_t i = 0; i < marks->count; i++) {
        xo_marked mark = marks->list[i];
        extent.first.row = mark.from.row < 1 ? 0 : extent.first.row;
        extent.first.col = mark.from.col < 1 ? 0 : extent.first.col;
        extent.last.row = mark.to.row > rows ? rows + 1 : extent.last.row;
        extent.last.col = mark.to.col > cols ? cols + 1 : extent.last.col;
    }
    return extent;
}

bool xo_take_note(const char **rest, xo_note *note)
{
    size_t level = strspn(*rest, "\t"), length = strcspn(*rest + level, "\n");
    if (length == 0)
        return false;
    note->level = (int)level;
    snprintf(note->words, sizeof note->words, "%.*s", (int)length, *rest + level);
    *rest += level + length;
    *rest += **rest == '\n';
    return true;
}
