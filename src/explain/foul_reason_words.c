#include "foul_reason_words.h"

#include "renju_words.h"

typedef struct {
    xo_buffer *out;
    const xo_foul_reasons *reasons;
    xo_naming naming;
} outline;

static void put_cell(const outline *text, const char *before, xo_cell cell, const char *after)
{
    xo_putf(text->out, "%s%s%s", before, xo_name_cell(text->naming, cell).text, after);
}

static void put_ends(const outline *text, const char *before, const xo_shape *shape)
{
    put_cell(text, before, shape->from, " to ");
    put_cell(text, "", shape->to, "");
}

static void put_foul(const outline *text, xo_renju_kind kind)
{
    xo_report phrase = {0};
    xo_add_foul(&phrase, &(xo_renju_move){.kind = kind}, text->naming);
    xo_put(text->out, phrase.message);
}

static void put_four(const outline *text, const xo_shape *four)
{
    const xo_gap *first = &four->gaps[0], *last = &four->gaps[four->gap_count - 1];
    int real = xo_real_fours(four);
    put_ends(text, real == 2 ? "The stones " : "The four ", four);
    if (real == 0) {
        put_cell(text, " is false: ", first->cell, "");
        if (last != first)
            put_cell(text, " or ", last->cell, "");
        xo_put(text->out, " would make an overline, not five.\n");
    } else if (first->makes != last->makes) {
        bool first_is_real = first->makes == XO_MAKES_FIVE;
        put_cell(text, " makes five at ", (first_is_real ? first : last)->cell, ". ");
        put_cell(text, "There is no second four, since ", (first_is_real ? last : first)->cell,
                 " would make an overline.\n");
    } else {
        put_cell(text, real == 2 ? " are two fours, which make five at " : " makes five at ",
                 first->cell, "");
        if (last != first)
            put_cell(text, real == 2 ? " and at " : " or ", last->cell, "");
        xo_put(text->out, ".\n");
    }
}

/* The rest of a sentence that begins with the move. `move` is NULL if its reasons were cut. */
static void put_kind(const outline *text, xo_renju_kind kind, const xo_reasoned_move *move,
                     bool is_played)
{
    const char *is = is_played ? "is" : "would be";
    int real = 0;
    switch (kind) {
    case XO_MOVE_UNDECIDED:
        xo_put(text->out, "takes too long to explain");
        break;
    case XO_MOVE_FIVE:
        xo_put(text->out, is_played ? "makes five" : "would make five");
        if (move)
            put_ends(text, ", ", &move->shapes[0].shape);
        if (move && move->depth == 0) {
            xo_put(text->out, ", and a five wins even if it also looks like ");
            put_foul(text, move->seems);
        } else {
            xo_put(text->out, ", and a five doesn't count as a straight four");
        }
        break;
    case XO_MOVE_PLAIN:
        xo_putf(text->out, "%s no foul", is);
        if (!move)
            break;
        bool as_four = move->seems == XO_MOVE_DOUBLE_FOUR;
        for (int i = 0; i < move->shape_count; i++)
            real += move->shapes[i].reality != XO_IS_FALSE &&
                    move->shapes[i].shape.kind == (as_four ? XO_SHAPE_FOUR : XO_SHAPE_THREE);
        xo_put(text->out, ": it looks like ");
        put_foul(text, move->seems);
        xo_putf(text->out, ", but %s %s is real", real > 0 ? "only one" : "no",
                as_four ? "four" : "three");
        break;
    case XO_MOVE_OVERLINE:
    case XO_MOVE_DOUBLE_FOUR:
    case XO_MOVE_DOUBLE_THREE:
        xo_putf(text->out, "%s a foul: ", is);
        put_foul(text, kind);
        break;
    }
    xo_put(text->out, ".\n");
}

static void put_move(const outline *text, int index, bool is_played);

static void put_gap(const outline *text, const xo_reasoned_shape *three, int which, int level)
{
    xo_gap gap = three->shape.gaps[which];
    if (three->followed[which] > 0) {
        put_move(text, three->followed[which], false);
        return;
    }
    if (three->reality == XO_IS_REAL)
        return;
    xo_put_repeated(text->out, '\t', (size_t)level);
    put_cell(text, "X at ", gap.cell, " ");
    if (gap.makes == XO_MAKES_CLOSED_FOUR)
        xo_put(text->out, "would make a four that is closed at one end.\n");
    else if (gap.makes == XO_MAKES_OVERLONG_FOUR)
        put_cell(text, "would make a four whose end, ", gap.end, ", makes an overline.\n");
    else
        put_kind(text, three->verdicts[which], NULL, false);
}

static void put_three(const outline *text, const xo_reasoned_shape *three, int level)
{
    put_ends(text, "The three ", &three->shape);
    switch (three->reality) {
    case XO_IS_REAL:
        put_cell(text, " is real: ", three->shape.gaps[0].cell, " makes it a straight four.\n");
        break;
    case XO_IS_FALSE:
        xo_put(text->out, " is false: it can't become a straight four.\n");
        break;
    case XO_IS_UNDECIDED:
        xo_put(text->out, " is real only if it can become a straight four.\n");
        break;
    }
    for (int i = 0; i < three->shape.gap_count; i++)
        put_gap(text, three, i, level + 1);
}

/* The recursion ends at XO_MAX_REASON_DEPTH. */
static void put_move(const outline *text, int index, bool is_played)
{
    const xo_reasoned_move *move = &text->reasons->moves[index];
    int level = 2 * move->depth;
    xo_put_repeated(text->out, '\t', (size_t)level);
    put_cell(text, "X at ", move->cell, " ");
    put_kind(text, move->kind, move, is_played);
    for (int i = 0; move->kind != XO_MOVE_FIVE && i < move->shape_count; i++) {
        const xo_shape *shape = &move->shapes[i].shape;
        xo_put_repeated(text->out, '\t', (size_t)level + 1);
        if (shape->kind == XO_SHAPE_THREE) {
            put_three(text, &move->shapes[i], level + 1);
        } else if (shape->kind == XO_SHAPE_FOUR) {
            put_four(text, shape);
        } else {
            put_ends(text, "The run ", shape);
            xo_putf(text->out, " has %d stones, and X may have only five.\n", shape->run);
        }
    }
}

void xo_put_foul_reasons(xo_buffer *out, const xo_foul_reasons *reasons, bool is_played,
                         xo_naming naming)
{
    put_move(&(outline){out, reasons, naming}, 0, is_played);
    if (reasons->is_cut)
        xo_put(out,
               "This explanation is cut short, since the position is too involved. The verdict "
               "doesn't depend on it.\n");
}
