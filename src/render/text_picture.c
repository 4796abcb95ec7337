#include "escape.h"
#include "lookups.h"
#include "picture.h"
#include "refutation_sheet.h"
#include "text_board.h"
#include "text_sheet.h"

enum { MAX_TEXT_COLUMNS = 100 };

static void put_game(xo_buffer *out, const xo_scene *scene, bool colour)
{
    const xo_marks *marks = xo_scene_marks(scene);
    xo_put_text_board(out, scene, colour);
    xo_putf(out, "%s\n", xo_scene_caption(scene).text);
    xo_put_text_key(out, xo_kinds_of_marks(marks));
    xo_note note;
    for (const char *rest = xo_buffer_string(&marks->notes); xo_take_note(&rest, &note);) {
        xo_putf(out, "%*s", 2 * note.level, note.level > 0 ? "- " : "");
        xo_put_wrapped(out, note.words, 2 * (size_t)note.level);
    }
}

static void put_cover(xo_sheet *sheet)
{
    xo_put_char(sheet->out, '\n');
    xo_put_text_board(sheet->out, sheet->scene, false);
    xo_put(sheet->out, "a letter is a 2x2 block, * is in several, and . is left over\n");
    xo_put_text_key(sheet->out, xo_kinds_of_marks(xo_scene_marks(sheet->scene)));
}

/* With a label, so that nobody's text can pass for a verdict. */
static void put_labelled(xo_buffer *out, const char *label, const char *text)
{
    xo_putf(out, "%s: ", label);
    xo_put_visible(out, text);
    xo_put_char(out, '\n');
}

bool xo_put_text_picture(xo_buffer *out, const xo_scene *scene, bool colour, xo_report *fault)
{
    if ((scene->game || scene->cover) && scene->cols > MAX_TEXT_COLUMNS)
        return xo_fault(fault, XO_PAST_LIMIT,
                        "the board has %d columns, and a text picture holds %d; SVG and HTML hold "
                        "40,000 cells",
                        scene->cols, MAX_TEXT_COLUMNS);
    xo_sheet sheet = {out, scene, xo_text_paragraph, xo_text_sketches, put_cover, 0, 0};
    if (scene->title)
        put_labelled(out, "title", scene->title);
    for (int i = 0; i < scene->credit_count; i++)
        put_labelled(out, scene->credits[i].label, scene->credits[i].text);
    if (scene->game)
        put_game(out, scene, colour);
    if (scene->refutation) {
        xo_write_refutation(&sheet);
        xo_put_char(out, '\n');
    }
    xo_putf(out, "%s: %s\n", xo_verdict_name(scene->verdict->verdict), scene->verdict->message);
    if (scene->archive)
        xo_write_lookups(&sheet);
    return true;
}
