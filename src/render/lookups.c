#include "lookups.h"

#include <stdio.h>
#include <string.h>

#include "pseudolosovia_view.h"

enum { MAX_COMPARED = 12 };

static xo_sketch sketch_of(const xo_archive *archive, xo_bits board)
{
    xo_sketch sketch = {.rows = archive->rows, .cols = archive->cols};
    for (int i = 0; i < archive->rows * archive->cols; i++)
        sketch.cells[i].symbol = board >> i & 1 ? 'X' : 'O';
    return sketch;
}

static xo_sketch sketch_query(const xo_archive *archive, const xo_lookup *lookup)
{
    xo_sketch sketch = sketch_of(archive, lookup->board);
    xo_sketch_label(&sketch, 1, "The query");
    return sketch;
}

static xo_sketch sketch_game(const xo_archive *archive, const xo_lookup *lookup,
                             const xo_lookup_view *view)
{
    xo_sketch sketch = sketch_of(archive, view->board);
    sketch.is_numbered = true;
    memcpy(sketch.numbers, view->move_on, sizeof sketch.numbers);
    xo_sketch_label(&sketch, 0, "Match %d,", lookup->match);
    xo_sketch_label(&sketch, 1, "game %d", lookup->game);
    return sketch;
}

static bool shift_fits(const xo_archive *archive, const xo_lookup *lookup)
{
    return lookup->down >= 0 && lookup->down < archive->rows && lookup->right >= 0 &&
           lookup->right < archive->cols;
}

static bool moves_stones(const xo_lookup *lookup)
{
    return lookup->down != 0 || lookup->right != 0;
}

/* Follows the bottom right stone, which wraps round under any shift that moves it. */
static xo_sketch sketch_shift(const xo_archive *archive, const xo_lookup *lookup, xo_bits shifted,
                              xo_sketch *game)
{
    int rows = archive->rows, cols = archive->cols;
    xo_sketch sketch = sketch_of(archive, shifted);
    sketch.relation = XO_BECOMES;
    if (!moves_stones(lookup)) {
        xo_sketch_label(&sketch, 0, "With no shift:");
        return sketch;
    }
    xo_sketch_label(&sketch, 0, "%d down, %d right:", lookup->down, lookup->right);
    game->cells[rows * cols - 1].mark = XO_MARK_IN_LINE;
    sketch.cells[(rows - 1 + lookup->down) % rows * cols + (cols - 1 + lookup->right) % cols].mark =
        XO_MARK_IN_LINE;
    return sketch;
}

/* The game is replayed and shifted here, so that no arrow is drawn on the certificate's word. */
static void draw_lookup(xo_sheet *sheet, const xo_lookup *lookup, const xo_lookup_view *view)
{
    const xo_archive *archive = sheet->scene->archive;
    xo_sketch sketches[3], query = sketch_query(archive, lookup);
    int count = 0;
    bool fits = false;
    if (view->has_game)
        sketches[count++] = sketch_game(archive, lookup, view);
    if (view->has_game && shift_fits(archive, lookup)) {
        xo_torus torus = xo_torus_of(archive->rows, archive->cols);
        xo_bits shifted = xo_shifted(torus, view->board, (xo_shift){lookup->down, lookup->right});
        fits = shifted == lookup->board;
        sketches[count] = sketch_shift(archive, lookup, shifted, &sketches[0]);
        xo_sketch_label(&sketches[count++], 1, fits ? "the query" : "another board");
        query.relation = XO_DIFFERS;
        for (int i = 0; i < torus.cells; i++)
            if ((shifted ^ lookup->board) >> i & 1)
                query.cells[i].mark = XO_MARK_CULPRIT;
    }
    if (!fits)
        sketches[count++] = query;
    sheet->sketches(sheet, sketches, count);
}

static void write_false_lookup(xo_sheet *sheet, const xo_lookup *lookup, const xo_lookup_view *view)
{
    const xo_audit_finding *found = &sheet->scene->finding->audit;
    const xo_lookup *truth = &found->truth;
    xo_lookup_view true_view;
    switch (found->code) {
    case XO_AUDIT_UNCHECKED:
    case XO_AUDIT_HOLDS:
    case XO_AUDIT_CONTRADICTION:
        break; /* these blame no lookup */
    case XO_AUDIT_MISSED:
        true_view = xo_view_lookup(sheet->scene->archive, truth);
        xo_sheet_say(sheet, XO_OBJECTION,
                     "False: this game does shift onto it, so its verdict is %d.", truth->verdict);
        draw_lookup(sheet, truth, &true_view);
        return;
    case XO_AUDIT_NO_SUCH_GAME:
        xo_sheet_say(sheet, XO_OBJECTION, "False: the archive has no such game.");
        break;
    case XO_AUDIT_BAD_SHIFT:
        xo_sheet_say(sheet, XO_OBJECTION, "False: a shift goes 0 to %d down and 0 to %d right.",
                     sheet->scene->rows - 1, sheet->scene->cols - 1);
        break;
    case XO_AUDIT_WRONG_BOARD:
        xo_sheet_say(
            sheet, XO_OBJECTION,
            "False: that shift gives another board. The query is marked where it differs.");
        break;
    case XO_AUDIT_WRONG_VERDICT:
        xo_sheet_say(sheet, XO_OBJECTION, "False: that game's verdict is %d, not %d.",
                     truth->verdict, lookup->verdict);
        break;
    }
    draw_lookup(sheet, lookup, view);
}

/* The archive's first games, up to MAX_COMPARED. Returns how many. */
static int sketch_archive(const xo_archive *archive, xo_sketch *sketches)
{
    int count = 0;
    for (size_t match = 0; match < archive->match_count; match++) {
        for (uint32_t game = 0; game < archive->matches[match].games; game++) {
            if (count == MAX_COMPARED)
                return count;
            xo_lookup cited = {
                .known = true, .match = (int32_t)match + 1, .game = (int32_t)game + 1};
            sketches[count] = sketch_of(archive, xo_view_lookup(archive, &cited).board);
            xo_sketch_label(&sketches[count], 0, "Match %d,", cited.match);
            xo_sketch_label(&sketches[count++], 1, "game %d", cited.game);
        }
    }
    return count;
}

/* The boards are drawn once, under the first unknown lookup, whose number `drawn_at` keeps. */
static void write_evidence(xo_sheet *sheet, size_t number, size_t *drawn_at)
{
    const xo_archive *archive = sheet->scene->archive;
    size_t games = archive->game_count;
    if (games == 0) {
        xo_sheet_say(sheet, XO_PROSE, "The archive has no games.");
        return;
    }
    if (*drawn_at > 0) {
        xo_sheet_say(sheet, XO_PROSE, "Compare it with the archive's boards, under lookup %zu.",
                     *drawn_at);
        return;
    }
    *drawn_at = number;
    xo_sketch sketches[MAX_COMPARED];
    int count = sketch_archive(archive, sketches);
    if ((size_t)count == games)
        xo_sheet_say(sheet, XO_PROSE,
                     "The archive has %zu game%s. No shift of a board below is the query.", games,
                     xo_plural(games));
    else
        xo_sheet_say(sheet, XO_PROSE,
                     "The archive has %zu games. The verifier replayed them all, and no shift of "
                     "their boards is the query. Here are the first %d.",
                     games, count);
    sheet->sketches(sheet, sketches, count);
}

/* The verifier checks lookups in order, and stops at the first that is false. */
static void write_lookup(xo_sheet *sheet, size_t number, size_t *archive_drawn_at)
{
    const xo_scene *scene = sheet->scene;
    const xo_lookup *lookup = &scene->archive->lookups[number - 1];
    xo_lookup_view view = xo_view_lookup(scene->archive, lookup);
    size_t at_fault = scene->finding->audit.lookup;
    bool holds = scene->finding->holds || number < at_fault;
    const char *standing = holds ? "" : number == at_fault ? ", as claimed" : ", not checked";
    xo_sheet_say(sheet, XO_HEADING, "Lookup %zu%s: %s", number, standing, view.caption);
    if (number == at_fault)
        write_false_lookup(sheet, lookup, &view);
    else
        draw_lookup(sheet, lookup, &view);
    if (holds && !lookup->known)
        write_evidence(sheet, number, archive_drawn_at);
}

static void write_contradiction(xo_sheet *sheet, const xo_contradiction *pair)
{
    const xo_archive *archive = sheet->scene->archive;
    const xo_lookup *games[2] = {&pair->earlier, &pair->later};
    xo_sketch sketches[2];
    for (int i = 0; i < 2; i++) {
        xo_lookup_view view = xo_view_lookup(archive, games[i]);
        sketches[i] = sketch_game(archive, games[i], &view);
        xo_sketch_label(&sketches[i], 0, "Match %d, game %d", games[i]->match, games[i]->game);
        xo_sketch_label(&sketches[i], 1, "verdict %d", games[i]->verdict);
    }
    char likeness[80] = "these two games leave the same board";
    if (moves_stones(&pair->earlier)) {
        xo_sketch shifted = sketch_shift(archive, &pair->earlier, pair->later.board, &sketches[0]);
        memcpy(sketches[1].cells, shifted.cells, sizeof shifted.cells);
        sketches[1].relation = XO_BECOMES;
        snprintf(likeness, sizeof likeness,
                 "the first board, shifted %d down and %d right, is the second", pair->earlier.down,
                 pair->earlier.right);
    }
    xo_sheet_say(
        sheet, XO_OBJECTION,
        "A contradiction: %s. They must share a verdict, but the archive gives them %d and "
        "%d.",
        likeness, pair->earlier.verdict, pair->later.verdict);
    sheet->sketches(sheet, sketches, 2);
}

void xo_write_lookups(xo_sheet *sheet)
{
    const xo_scene *scene = sheet->scene;
    bool contradicts = scene->finding->audit.code == XO_AUDIT_CONTRADICTION;
    if (contradicts || scene->archive->lookup_count > 0)
        xo_sheet_say(sheet, XO_PROSE,
                     "A board shares its verdict with all its shifts. A shift wraps round: stones "
                     "that leave at the bottom come back at the top, and those that leave on the "
                     "right come back on the left. One stone is marked before and after each "
                     "shift. Numbers give the order of a game's moves.");
    if (contradicts)
        write_contradiction(sheet, &scene->finding->audit.contradiction);
    size_t archive_drawn_at = 0;
    for (size_t number = 1; number <= scene->archive->lookup_count; number++)
        write_lookup(sheet, number, &archive_drawn_at);
}
