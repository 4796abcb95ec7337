#include "page_game.h"

#include "assets.h"
#include "escape.h"
#include "game_marks.h"
#include "page_parts.h"
#include "svg_marks.h"

/* Besides the last position. */
enum { MAX_EXPLAINED_MOVES = 200 };

/* Each part has data-move, for the script to show it by. */
typedef struct {
    xo_buffer marks, notes;
    unsigned kinds;
} steps;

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

/* As nested lists. A note is at most one level below the one before it. */
static void put_notes(xo_buffer *out, const xo_marks *marks, int move, bool is_hidden)
{
    const char *rest = xo_buffer_string(&marks->notes);
    if (!*rest)
        return;
    xo_putf(out, "<div data-move=\"%d\"%s>\n", move, is_hidden ? " hidden" : "");
    int level = 0;
    for (xo_note note; xo_take_note(&rest, &note);) {
        for (; level > note.level; level--)
            xo_put(out, "</ul>");
        for (; level < note.level; level++)
            xo_put(out, "<ul>");
        xo_putf(out, level > 0 ? "<li>%s\n" : "<p>%s</p>\n", note.words);
    }
    for (; level > 0; level--)
        xo_put(out, "</ul>");
    xo_put(out, "</div>\n");
}

static void add_step(steps *earlier, const xo_marks *marks, int move, xo_frame frame)
{
    xo_putf(&earlier->marks, "<g data-move=\"%d\" visibility=\"hidden\">\n", move);
    xo_svg_marks(&earlier->marks, frame, marks);
    xo_put(&earlier->marks, "</g>\n");
    put_notes(&earlier->notes, marks, move, true);
    earlier->kinds |= xo_kinds_of_marks(marks);
}

/* Past the limit, a move that has something to explain says how to see it. The move that ended the
 * game is always marked. */
static void add_steps(steps *earlier, const xo_scene *scene, xo_frame frame)
{
    xo_game_marker marker;
    earlier->notes.failed =
        !xo_game_marker_init(&marker, scene->game, &scene->finding->game, scene->naming);
    int explained = 0;
    for (int move = 1; !earlier->notes.failed && move < scene->last; move++) {
        xo_marks marks = {0};
        xo_mark_move(&marker, move, &marks);
        bool has_something = marks.count > 0 || marks.notes.length > 0;
        if (has_something && (explained++ < MAX_EXPLAINED_MOVES || move == scene->playable))
            add_step(earlier, &marks, move, frame);
        else if (has_something)
            xo_putf(
                &earlier->notes,
                "<p data-move=\"%d\" hidden>This page explains only %d moves. For this one, use "
                "--move %d with text or SVG.</p>\n",
                move, MAX_EXPLAINED_MOVES, move);
        earlier->notes.failed |= marks.notes.failed;
        xo_marks_destroy(&marks);
    }
    xo_game_marker_destroy(&marker);
}

/* What the script needs to know. game.js says what each means. */
static void put_game_data(xo_buffer *out, const xo_scene *scene, xo_frame frame)
{
    xo_putf(out,
            "<div id=\"game\" hidden data-rows=\"%d\" data-cols=\"%d\" data-left=\"%d\" "
            "data-top=\"%d\" data-cell=\"%d\" data-start=\"%d\" data-playable=\"%d\" "
            "data-total=\"%zu\" data-outcome=\"%s\" data-moves=\"",
            frame.rows, frame.cols, frame.left, frame.top, frame.cell, scene->shown,
            scene->playable, scene->game->move_count, xo_scene_outcome(scene));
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

void xo_put_page_game(xo_buffer *out, const xo_scene *scene)
{
    xo_scene whole = *scene;
    whole.shown = whole.last;
    xo_frame frame = xo_page_frame(&whole);
    steps earlier = {.kinds = scene->playable > 0 ? 1U << XO_MARK_LAST : 0};
    add_steps(&earlier, scene, frame);
    xo_open_page_board(out, &whole, xo_buffer_string(&earlier.marks),
                       " id=\"board\" aria-label=\"The board\"");
    if (whole.last == 0 || xo_scene_shows_illegal_move(&whole)) { /* the script needs one */
        xo_put(out, "<g visibility=\"hidden\">\n");
        xo_svg_last_move(out, frame, (xo_cell){1, 1});
        xo_put(out, "</g>\n");
    }
    xo_put(out, "</svg>\n");
    if (!scene->is_unordered)
        xo_put(out, xo_asset_page_controls);
    xo_putf(out, "<div id=\"notes\" aria-live=\"polite\">\n%s", xo_buffer_string(&earlier.notes));
    put_notes(out, &scene->ending, scene->last, false);
    xo_put(out, "</div>\n");
    xo_put_page_key(out, earlier.kinds | xo_kinds_of_marks(&scene->ending));
    put_credits(out, scene);
    if (!scene->is_unordered) {
        put_game_data(out, scene, frame);
        xo_putf(out, "%s<script>\n%s</script>\n", xo_asset_page_keys, xo_asset_page_script);
    }
    out->failed |= earlier.marks.failed || earlier.notes.failed;
    xo_buffer_destroy(&earlier.marks);
    xo_buffer_destroy(&earlier.notes);
}
