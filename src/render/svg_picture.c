/* Lays out the title, the drawing and the caption, from the top down. */
#include <ctype.h>
#include <stdio.h>

#include "escape.h"
#include "lookups.h"
#include "picture.h"
#include "refutation_sheet.h"
#include "svg_board.h"
#include "svg_cover.h"
#include "svg_marks.h"
#include "svg_sketch.h"

enum { MARGIN = 16, SPACE = 8, LEAST_GAME_WIDTH = 420, LEAST_PROSE_WIDTH = 620 };
enum { TITLE_LINES = 6, CREDIT_LINES = 3 };

static xo_text_style style_of(const xo_sheet *sheet, int size, bool bold)
{
    return (xo_text_style){MARGIN, sheet->width - 2 * MARGIN, size, bold, 0};
}

static void put_text(xo_sheet *sheet, const char *text, xo_text_style style)
{
    sheet->top = xo_svg_paragraph(sheet->out, text, style, sheet->top);
}

static void put_barred(xo_sheet *sheet, const char *words, const char *colour)
{
    xo_text_style style = style_of(sheet, 14, true);
    int top = sheet->top;
    style.left += 14;
    style.width -= 14;
    put_text(sheet, words, style);
    xo_putf(sheet->out, "<path d=\"M%d %dV%d\" stroke=\"%s\" stroke-width=\"6\"/>\n", MARGIN + 3,
            top, sheet->top, colour);
}

static void put_paragraph(xo_sheet *sheet, xo_tone tone, const char *words)
{
    sheet->top += SPACE;
    switch (tone) {
    case XO_OPENING:
        put_text(sheet, words, style_of(sheet, 16, true));
        break;
    case XO_PROSE:
        put_text(sheet, words, style_of(sheet, 14, false));
        break;
    case XO_HEADING:
        sheet->top += SPACE;
        put_text(sheet, words, style_of(sheet, 13, true));
        break;
    case XO_CONCLUSION:
        put_barred(sheet, words, XO_TRUTH_COLOUR);
        break;
    case XO_OBJECTION:
        put_barred(sheet, words, XO_FAULT_COLOUR);
        break;
    }
}

static void put_sketches(xo_sheet *sheet, const xo_sketch *sketches, int count)
{
    int left = MARGIN, top = sheet->top + SPACE;
    for (int i = 0; i < count; i++) {
        int width = xo_svg_sketch_width(&sketches[i]);
        if (i > 0 && left + width > sheet->width - MARGIN) {
            left = MARGIN;
            top = sheet->top + SPACE;
        }
        xo_svg_sketch(sheet->out, &sketches[i], left, top);
        left += width + SPACE;
        sheet->top = top + xo_svg_sketch_height(&sketches[i]);
    }
}

static void put_board(xo_sheet *sheet)
{
    xo_frame frame = xo_svg_board_frame(sheet->scene);
    int border = frame.top;
    frame.left = (sheet->width - frame.cols * frame.cell) / 2;
    frame.top += sheet->top;
    xo_svg_board(sheet->out, sheet->scene, frame, "");
    sheet->top = frame.top + frame.rows * frame.cell + border - SPACE;
}

static void put_key(xo_sheet *sheet, int left)
{
    sheet->top = xo_svg_key(sheet->out, xo_kinds_of_marks(xo_scene_marks(sheet->scene)), left,
                            sheet->width - left - MARGIN, sheet->top);
}

static void put_cover(xo_sheet *sheet)
{
    sheet->top += SPACE;
    put_board(sheet);
    sheet->top = xo_svg_cover_key(sheet->out, sheet->scene, (sheet->width - XO_COVER_KEY_WIDTH) / 2,
                                  sheet->top);
    put_key(sheet, (sheet->width - XO_COVER_KEY_WIDTH - XO_SAMPLE_WIDTH) / 2 + 12);
}

/* A name has elements of its own, so that its direction can't disturb its label. */
static void put_credits(xo_sheet *sheet)
{
    enum { LABEL_WIDTH = 124 };
    const xo_scene *scene = sheet->scene;
    for (int i = 0; i < scene->credit_count; i++) {
        xo_text_style label = {MARGIN, LABEL_WIDTH, 13, false, 0};
        xo_text_style name = {MARGIN + LABEL_WIDTH, sheet->width - 3 * MARGIN - LABEL_WIDTH, 13,
                              true, CREDIT_LINES};
        xo_svg_paragraph(sheet->out, scene->credits[i].label, label, sheet->top);
        put_text(sheet, scene->credits[i].text, name);
    }
    sheet->top += scene->credit_count > 0 ? SPACE / 2 : 0;
}

static void put_notes(xo_sheet *sheet)
{
    enum { INDENT = 14 };
    const char *rest = xo_buffer_string(&xo_scene_marks(sheet->scene)->notes);
    for (xo_note note; xo_take_note(&rest, &note);) {
        xo_text_style style = style_of(sheet, 14, false);
        style.left += INDENT * note.level;
        style.width -= INDENT * note.level;
        if (note.level > 0)
            xo_putf(sheet->out, "<circle cx=\"%d\" cy=\"%d\" r=\"2\" fill=\"" XO_INK "\"/>\n",
                    style.left - INDENT / 2, sheet->top + 9);
        put_text(sheet, note.words, style);
        sheet->top += *rest ? 0 : SPACE;
    }
}

static void put_game(xo_sheet *sheet)
{
    xo_caption caption = xo_scene_caption(sheet->scene);
    caption.text[0] = (char)toupper(caption.text[0]);
    put_board(sheet);
    put_text(sheet, caption.text, style_of(sheet, 14, true));
    sheet->top += SPACE / 2;
    put_key(sheet, MARGIN);
    sheet->top += SPACE / 2;
    put_notes(sheet);
}

static int width_of(const xo_scene *scene)
{
    int least = scene->game ? LEAST_GAME_WIDTH : LEAST_PROSE_WIDTH, width = 0;
    xo_frame frame = xo_svg_board_frame(scene);
    if (scene->game || scene->cover)
        width = frame.cols * frame.cell + 2 * (frame.left + MARGIN);
    if (scene->archive)
        width = scene->cols * XO_SKETCH_CELL + XO_SKETCH_SIGN + SPACE + 2 * MARGIN;
    return width > least ? width : least;
}

static void put_body(xo_sheet *sheet, const char *verdict)
{
    const xo_scene *scene = sheet->scene;
    if (scene->title) {
        xo_text_style style = style_of(sheet, 18, true);
        style.max_lines = TITLE_LINES;
        put_text(sheet, scene->title, style);
        sheet->top += SPACE / 2;
    }
    put_credits(sheet);
    if (scene->game)
        put_game(sheet);
    if (scene->refutation) {
        xo_write_refutation(sheet);
        sheet->top += SPACE;
    }
    put_text(sheet, verdict, style_of(sheet, 13, xo_scene_is_rejected(scene)));
    if (scene->archive)
        xo_write_lookups(sheet);
}

bool xo_put_svg(xo_buffer *out, const xo_scene *scene, xo_report *fault)
{
    if (!xo_svg_holds(scene, fault))
        return false;
    char verdict[sizeof scene->verdict->message + 16];
    snprintf(verdict, sizeof verdict, "%s: %s",
             xo_scene_is_rejected(scene) ? "Rejected" : "Verified", scene->verdict->message);
    xo_buffer body = {0};
    xo_sheet sheet = {&body, scene, put_paragraph, put_sketches, put_cover, width_of(scene), SPACE};
    put_body(&sheet, verdict);
    int height = sheet.top + SPACE;
    xo_svg_open(out, sheet.width, height, "");
    xo_put(out, "<title>");
    xo_put_markup(out, scene->title ? scene->title : verdict);
    xo_put(out, "</title>\n<desc>");
    xo_put_markup(out, verdict);
    xo_putf(out, "</desc>\n<rect width=\"%d\" height=\"%d\" fill=\"#fff\"/>\n", sheet.width,
            height);
    xo_put_bytes(out, xo_buffer_string(&body), body.length);
    xo_put(out, "</svg>\n");
    out->failed = out->failed || body.failed;
    xo_buffer_destroy(&body);
    return true;
}
