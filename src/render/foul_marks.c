#include "foul_marks.h"

#include "foul_reason_words.h"

/* A cell may extend several shapes, at several levels. The nearest level comes first, and stays. */
static void mark_gap(xo_marks *marks, xo_mark kind, xo_cell cell)
{
    for (size_t i = 0; i < marks->count; i++) {
        xo_marked mark = marks->list[i];
        if ((mark.kind == XO_MARK_EXTENSION || mark.kind == XO_MARK_BARRED) &&
            mark.from.row == cell.row && mark.from.col == cell.col)
            return;
    }
    xo_mark_cell(marks, kind, cell);
}

static void mark_shape(xo_marks *marks, const xo_reasoned_move *move,
                       const xo_reasoned_shape *reasoned)
{
    const xo_shape *shape = &reasoned->shape;
    if (reasoned->reality == XO_IS_UNDECIDED)
        return;
    bool is_real = reasoned->reality == XO_IS_REAL;
    if (move->depth > 0)
        xo_add_mark(marks, (xo_marked){XO_MARK_NESTED, shape->from, shape->to, 0});
    else if (!is_real || move->kind == XO_MOVE_PLAIN)
        xo_add_mark(marks,
                    (xo_marked){is_real ? XO_MARK_REAL : XO_MARK_FALSE, shape->from, shape->to, 0});
    for (int i = 0; i < shape->gap_count; i++) {
        bool extends = is_real && shape->gaps[i].makes != XO_MAKES_OVERLINE;
        mark_gap(marks, extends ? XO_MARK_EXTENSION : XO_MARK_BARRED, shape->gaps[i].cell);
    }
}

void xo_mark_foul_reasons(xo_marks *marks, const xo_foul_reasons *reasons, bool is_played,
                          xo_naming naming)
{
    for (const xo_reasoned_move *move = reasons->moves; move < reasons->moves + reasons->count;
         move++)
        for (int i = 0; i < move->shape_count; i++)
            mark_shape(marks, move, &move->shapes[i]);
    xo_put_foul_reasons(&marks->notes, reasons, is_played, naming);
}
