/* Lays out the title, the drawing and the caption, from the top down. */
#include <stdio.h>

#include "escape.h"
#include "picture.h"
#include "pseudolosovia_view.h"
#include "svg_board.h"

enum { MAX_CELLS = 40000, MAX_LOOKUPS = 200 };
enum { MARGIN = 16, LABELS = 20, LEAST_WIDTH = 420, LOOKUP_CELL = 32, ARROW = 70 };

static xo_text_style style_of(int width, int size, bool bold)
{
    return (xo_text_style){MARGIN, width - 2 * MARGIN, size, bold};
}

static void put_full_board(xo_buffer *out, xo_frame frame, xo_bits board, const int *move_on)
{
    int cells = frame.rows * frame.cols;
    xo_svg_grid(out, frame);
    xo_svg_open_stones(out, frame, "");
    for (int i = 0; i < cells; i++)
        xo_svg_stone(out, frame, xo_cell_at((size_t)i, frame.cols), board >> i & 1 ? 'X' : 'O');
    xo_put(out, "</g>\n");
    xo_svg_open_numbers(out, frame, "");
    for (int i = 0; move_on && i < cells; i++)
        xo_svg_number(out, frame, xo_cell_at((size_t)i, frame.cols), move_on[i]);
    xo_put(out, "</g>\n");
}

static int put_lookup(xo_buffer *out, const xo_scene *scene, size_t index, int width, int top)
{
    const xo_archive *archive = scene->archive;
    const xo_lookup *lookup = &archive->lookups[index];
    xo_lookup_view view = xo_view_lookup(archive, lookup);
    char heading[sizeof view.caption + 48];
    snprintf(heading, sizeof heading, "Query %zu%s: %s", index + 1,
             xo_scene_is_rejected(scene) ? ", as claimed" : "", view.caption);
    top = xo_svg_paragraph(out, heading, style_of(width, 13, false), top) + 4;
    xo_frame frame = {MARGIN, top, LOOKUP_CELL, archive->rows, archive->cols};
    if (view.has_game) {
        put_full_board(out, frame, view.board, view.move_on);
        frame.left += frame.cols * frame.cell + ARROW;
        xo_putf(out,
                "<path d=\"M%d %dh40m-8-6l8 6-8 6\" fill=\"none\" stroke=\"" XO_INK
                "\" stroke-width=\"2\"/>\n",
                frame.left - ARROW + 15, top + frame.rows * frame.cell / 2);
    }
    put_full_board(out, frame, lookup->board, NULL);
    return top + frame.rows * frame.cell + MARGIN;
}

/* Room around the board, for its labels and for the mark on a move that is off it. */
static int border_of(const xo_scene *scene)
{
    return scene->culprit_is_off_board ? xo_svg_cell_size(scene) + 2 : LABELS;
}

static int drawing_width(const xo_scene *scene)
{
    if (scene->archive)
        return 2 * scene->cols * LOOKUP_CELL + ARROW + 2 * MARGIN;
    return scene->cols * xo_svg_cell_size(scene) + 2 * (border_of(scene) + MARGIN);
}

static int put_drawing(xo_buffer *out, const xo_scene *scene, int width, int top)
{
    for (size_t i = 0; scene->archive && i < scene->archive->lookup_count; i++)
        top = put_lookup(out, scene, i, width, top);
    if (scene->archive)
        return top;
    int cell = xo_svg_cell_size(scene), border = border_of(scene);
    xo_frame frame = {(width - scene->cols * cell) / 2, top + border, cell, scene->rows,
                      scene->cols};
    xo_svg_board(out, scene, frame);
    return frame.top + scene->rows * cell + border - 8;
}

static void write_verdict(const xo_scene *scene, char *text, size_t room)
{
    snprintf(text, room, "%s: %s", xo_scene_is_rejected(scene) ? "Rejected" : "Verified",
             scene->verdict->message);
}

static int put_caption(xo_buffer *out, const xo_scene *scene, int width, int top)
{
    char text[sizeof scene->verdict->message + 16];
    snprintf(text, sizeof text, "After move %d of %zu", scene->shown,
             scene->game ? scene->game->move_count : 0);
    top = xo_svg_paragraph(out, xo_scene_is_final(scene) ? scene->sum : text,
                           style_of(width, 14, true), top);
    write_verdict(scene, text, sizeof text);
    return xo_svg_paragraph(out, text, style_of(width, 13, xo_scene_is_rejected(scene)), top);
}

static void put_opening(xo_buffer *out, const xo_scene *scene, int width, int height)
{
    char verdict[sizeof scene->verdict->message + 16];
    write_verdict(scene, verdict, sizeof verdict);
    xo_putf(out,
            "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"%d\" height=\"%d\" viewBox=\"0 0 %d "
            "%d\" "
            "role=\"img\" font-family=\"sans-serif\">\n<title>",
            width, height, width, height);
    xo_put_markup(out, scene->title ? scene->title : verdict);
    xo_put(out, "</title>\n<desc>");
    xo_put_markup(out, verdict);
    xo_putf(out, "</desc>\n<rect width=\"%d\" height=\"%d\" fill=\"#fff\"/>\n", width, height);
}

bool xo_put_svg(xo_buffer *out, const xo_scene *scene, bool captioned, xo_report *fault)
{
    if (xo_scene_cells(scene) > MAX_CELLS)
        return xo_fault(fault, XO_PAST_LIMIT,
                        "the board is %dx%d, and SVG and HTML hold 40,000 cells", scene->rows,
                        scene->cols);
    if (scene->archive && scene->archive->lookup_count > MAX_LOOKUPS)
        return xo_fault(fault, XO_PAST_LIMIT,
                        "there are %zu lookups, and SVG and HTML hold %d; text holds all",
                        scene->archive->lookup_count, MAX_LOOKUPS);
    int width = drawing_width(scene), bottom = MARGIN / 2;
    if (width < LEAST_WIDTH && (captioned || scene->archive))
        width = LEAST_WIDTH;
    xo_buffer body = {0};
    if (captioned && scene->title)
        bottom = xo_svg_paragraph(&body, scene->title, style_of(width, 18, true), bottom) + 4;
    bottom = put_drawing(&body, scene, width, bottom);
    if (captioned)
        bottom = put_caption(&body, scene, width, bottom);
    put_opening(out, scene, width, bottom + MARGIN / 2);
    xo_put_bytes(out, xo_buffer_string(&body), body.length);
    xo_put(out, "</svg>\n");
    out->failed = out->failed || body.failed;
    xo_buffer_destroy(&body);
    return true;
}
