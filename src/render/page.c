/* The page's words are HTML, so that they wrap to the screen, and its drawings are SVG. A game is
 * drawn whole, and a script hides its later moves. */
#include <stdio.h>

#include "assets.h"
#include "escape.h"
#include "lookups.h"
#include "picture.h"
#include "refutation_sheet.h"
#include "svg_board.h"
#include "svg_cover.h"
#include "svg_sketch.h"

static void put_head(xo_buffer *out, const xo_scene *scene)
{
    xo_put(out, "<!DOCTYPE html>\n<html lang=\"en\">\n<head>\n<meta charset=\"utf-8\">\n"
                "<meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">\n"
                "<meta http-equiv=\"Content-Security-Policy\" content=\"default-src 'none'; "
                "style-src 'unsafe-inline'; script-src 'unsafe-inline'\">\n<title>");
    xo_put_markup(out, scene->title ? scene->title : scene->verdict->message);
    xo_putf(out, "</title>\n<style>\n%s</style>\n</head>\n", xo_asset_page_style);
}

static void put_header(xo_buffer *out, const xo_scene *scene)
{
    xo_put(out, "<header>\n");
    if (scene->title) {
        xo_put(out, "<h1>");
        xo_put_markup(out, scene->title);
        xo_put(out, "</h1>\n");
    }
    xo_putf(out, "<p id=\"verdict\" class=\"%s\"><b>%s:</b> ",
            xo_verdict_name(scene->verdict->verdict),
            xo_scene_is_rejected(scene) ? "Rejected" : "Verified");
    xo_put_markup(out, scene->verdict->message);
    xo_put(out, "</p>\n</header>\n");
}

static void put_credits(xo_buffer *out, const xo_scene *scene)
{
    if (scene->credit_count == 0)
        return;
    xo_put(out, "<dl id=\"credits\">\n");
    for (int i = 0; i < scene->credit_count; i++) {
        xo_putf(out, "<dt>%s</dt><dd><bdi>", scene->credits[i].label);
        xo_put_markup(out, scene->credits[i].text);
        xo_put(out, "</bdi></dd>\n");
    }
    xo_put(out, "</dl>\n");
}

/* Leaves the svg element open. */
static xo_frame put_board(xo_buffer *out, const xo_scene *scene, const char *attributes)
{
    xo_frame frame = xo_svg_board_frame(scene);
    frame.left += 6; /* for a row's number of three digits */
    xo_svg_open(out, frame.cols * frame.cell + 2 * frame.left,
                frame.rows * frame.cell + 2 * frame.top, attributes);
    xo_svg_board(out, scene, frame);
    return frame;
}

static void put_paragraph(xo_sheet *sheet, xo_tone tone, const char *words)
{
    static const char *const tags[][2] = {[XO_OPENING] = {"h2", ""},
                                          [XO_PROSE] = {"p", ""},
                                          [XO_HEADING] = {"h3", ""},
                                          [XO_CONCLUSION] = {"p", " class=\"conclusion\""},
                                          [XO_OBJECTION] = {"p", " class=\"objection\""}};
    xo_putf(sheet->out, "<%s%s>%s</%s>\n", tags[tone][0], tags[tone][1], words, tags[tone][0]);
}

static void put_sketches(xo_sheet *sheet, const xo_sketch *sketches, int count)
{
    xo_put(sheet->out, "<div class=\"sketches\">\n");
    for (const xo_sketch *sketch = sketches; sketch < sketches + count; sketch++) {
        char label[sizeof sketch->label + 32];
        snprintf(label, sizeof label, " aria-label=\"%s %s\"", sketch->label[0], sketch->label[1]);
        xo_svg_open(sheet->out, xo_svg_sketch_width(sketch), xo_svg_sketch_height(sketch), label);
        xo_svg_sketch(sheet->out, sketch, 0, 0);
        xo_put(sheet->out, "</svg>\n");
    }
    xo_put(sheet->out, "</div>\n");
}

/* A large cover scrolls, rather than shrink until its blocks can't be seen. */
static void put_cover(xo_sheet *sheet)
{
    enum { LEAST_CELL = 12 };
    const xo_scene *scene = sheet->scene;
    xo_putf(sheet->out, "<div id=\"cover\" style=\"--least: %dpx\">\n", scene->cols * LEAST_CELL);
    put_board(sheet->out, scene, " aria-label=\"The board and its blocks\"");
    xo_put(sheet->out, "</svg>\n</div>\n");
    xo_svg_open(sheet->out, XO_COVER_KEY_WIDTH, xo_svg_cover_key_height(scene),
                " id=\"key\" aria-label=\"The key\"");
    xo_svg_cover_key(sheet->out, scene, 1, 1);
    xo_put(sheet->out, "</svg>\n");
}

/* What the script needs to know. game.js says what each means. */
static void put_game_data(xo_buffer *out, const xo_scene *scene, xo_frame frame)
{
    xo_putf(out,
            "<div id=\"game\" hidden data-rows=\"%d\" data-cols=\"%d\" data-left=\"%d\" "
            "data-top=\"%d\" data-cell=\"%d\" data-start=\"%d\" data-playable=\"%d\" "
            "data-total=\"%zu\" data-faulty=\"%d\" data-moves=\"",
            frame.rows, frame.cols, frame.left, frame.top, frame.cell, scene->shown,
            scene->playable, scene->game->move_count, scene->finding->game.move);
    for (int i = 0; i < scene->last; i++)
        xo_putf(out, "%s%d,%d", i ? " " : "", scene->game->moves[i].row, scene->game->moves[i].col);
    xo_put(out, "\" data-names=\"");
    for (int i = 0; i < scene->last; i++)
        xo_putf(out, "%s%s", i ? " " : "", xo_name_cell(scene->naming, scene->game->moves[i]).text);
    xo_put(out, "\" data-row-labels=\"");
    for (int row = 1; row <= scene->rows; row++)
        xo_putf(out, "%s%s", row > 1 ? " " : "", xo_name_row(scene->naming, row).text);
    xo_put(out, "\" data-col-labels=\"");
    for (int col = 1; col <= scene->cols; col++)
        xo_putf(out, "%s%s", col > 1 ? " " : "", xo_name_column(scene->naming, col).text);
    xo_put(out, "\"></div>\n");
}

static void put_game(xo_buffer *out, const xo_scene *scene)
{
    xo_scene whole = *scene;
    whole.shown = whole.last;
    xo_frame frame = put_board(out, &whole, " id=\"board\" aria-label=\"The board\"");
    if (xo_scene_shows_illegal_move(&whole)) { /* the script needs it for the earlier moves */
        xo_put(out, "<g visibility=\"hidden\">\n");
        xo_svg_last_move(out, frame, (xo_cell){1, 1});
        xo_put(out, "</g>\n");
    }
    xo_put(out, "</svg>\n");
    if (scene->last > 0)
        xo_put(out, xo_asset_page_controls);
    put_credits(out, scene);
    if (scene->last == 0)
        return;
    put_game_data(out, scene, frame);
    xo_putf(out, "%s<script>\n%s</script>\n", xo_asset_page_keys, xo_asset_page_script);
}

bool xo_put_page(xo_buffer *out, const xo_scene *scene, xo_report *fault)
{
    if (!xo_svg_holds(scene, fault))
        return false;
    xo_sheet sheet = {out, scene, put_paragraph, put_sketches, put_cover, 0, 0};
    put_head(out, scene);
    xo_putf(out, "<body%s>\n", scene->game ? " class=\"game\"" : "");
    put_header(out, scene);
    if (scene->game)
        put_game(out, scene);
    if (scene->refutation)
        xo_write_refutation(&sheet);
    if (scene->archive)
        xo_write_lookups(&sheet);
    xo_put(out, "</body>\n</html>\n");
    return true;
}
