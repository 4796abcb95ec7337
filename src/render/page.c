/* The page's words are HTML, so that they wrap to the screen, and its drawings are SVG. */
#include <stdio.h>

#include "assets.h"
#include "escape.h"
#include "lookups.h"
#include "page_game.h"
#include "page_parts.h"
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
    xo_putf(out, "</title>\n<style>\n%s\n%s</style>\n</head>\n", xo_asset_viewer_style,
            xo_asset_page_style);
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
    xo_open_page_board(sheet->out, scene, "", " aria-label=\"The board and its blocks\"");
    xo_put(sheet->out, "</svg>\n</div>\n");
    xo_svg_open(sheet->out, XO_COVER_KEY_WIDTH, xo_svg_cover_key_height(scene),
                " id=\"key\" aria-label=\"The key\"");
    xo_svg_cover_key(sheet->out, scene, 1, 1);
    xo_put(sheet->out, "</svg>\n");
    xo_put_page_key(sheet->out, xo_kinds_of_marks(xo_scene_marks(scene)));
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
        xo_put_page_game(out, scene);
    if (scene->refutation)
        xo_write_refutation(&sheet);
    if (scene->archive)
        xo_write_lookups(&sheet);
    xo_put(out, "</body>\n</html>\n");
    return true;
}
