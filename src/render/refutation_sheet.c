#include "refutation_sheet.h"

#include <stdio.h>

static xo_sketch empty_sketch(int rows, int cols)
{
    xo_sketch sketch = {.rows = rows, .cols = cols};
    for (int i = 0; i < rows * cols; i++)
        sketch.cells[i].symbol = '.';
    return sketch;
}

/* Fills the first or second row, or column, with one player's stones. */
static void add_run(xo_sketch *sketch, bool along_row, int place, char player)
{
    int length = along_row ? sketch->cols : sketch->rows;
    xo_cell cell = {0};
    for (int i = 1; i <= length; i++) {
        cell = along_row ? (xo_cell){place, i} : (xo_cell){i, place};
        sketch->cells[xo_cell_index(cell, sketch->cols)].symbol = player;
    }
    sketch->lines[place - 1] =
        (xo_line){.from = along_row ? (xo_cell){place, 1} : (xo_cell){1, place},
                  .to = cell,
                  .length = length};
}

static void sketch_overhang(xo_sheet *sheet, const xo_refutation *claim)
{
    bool along_row = claim->cols >= claim->rows;
    xo_sketch sketch =
        empty_sketch(along_row ? claim->rows : claim->k, along_row ? claim->k : claim->cols);
    sketch.rows_outside = sketch.rows - claim->rows;
    sketch.cols_outside = sketch.cols - claim->cols;
    for (int i = 0; i < sketch.rows * sketch.cols; i++)
        if (i / sketch.cols >= claim->rows || i % sketch.cols >= claim->cols)
            sketch.cells[i].symbol = ' ';
    add_run(&sketch, along_row, 1, 'X');
    xo_sketch_label(&sketch, 0, "A line of %d", claim->k);
    xo_sketch_label(&sketch, 1, "runs off the board");
    sheet->sketches(sheet, &sketch, 1);
}

static void argue_line_too_long(xo_sheet *sheet, const xo_refutation *claim)
{
    int diagonal = claim->rows < claim->cols ? claim->rows : claim->cols;
    xo_sheet_say(sheet, XO_PROSE,
                 "1. A row of this board has %d cell%s, and a column has %d. Each step along a "
                 "diagonal enters a new row and a new column, so a diagonal has at most %d.",
                 claim->cols, xo_plural((size_t)claim->cols), claim->rows, diagonal);
    xo_sheet_say(sheet, XO_PROSE,
                 "2. All of these are fewer than %d. A line of %d fits nowhere, and nobody can "
                 "win on any move.",
                 claim->k, claim->k);
    if (claim->k <= XO_SKETCH_SIDE)
        sketch_overhang(sheet, claim);
}

static void argue_too_few_moves(xo_sheet *sheet, const xo_refutation *claim)
{
    int crosses = (claim->t + 1) / 2;
    xo_sheet_say(sheet, XO_PROSE,
                 "1. X makes the odd moves and O the even ones. So after %d move%s, X has %d "
                 "stone%s and O has %d.",
                 claim->t, xo_plural((size_t)claim->t), crosses, xo_plural((size_t)crosses),
                 claim->t / 2);
    xo_sheet_say(sheet, XO_PROSE,
                 "2. A line takes %d stones of one player, and neither has that many. The first "
                 "to have %d is X, on move %d.",
                 claim->k, claim->k, 2 * claim->k - 1);
}

static void argue_too_many_moves(xo_sheet *sheet, const xo_refutation *claim)
{
    size_t cells = xo_cell_count(claim->rows, claim->cols);
    xo_sheet_say(sheet, XO_PROSE,
                 "1. The board has %d × %d = %zu cell%s. Each move takes a free cell, and no stone "
                 "is ever removed.",
                 claim->rows, claim->cols, cells, xo_plural(cells));
    xo_sheet_say(sheet, XO_PROSE,
                 "2. After move %zu no cell is free, so no game lasts until move %d.", cells,
                 claim->t);
}

static void sketch_forced_line(xo_sheet *sheet, const xo_refutation *claim)
{
    bool along_row = claim->rows == 2;
    xo_sketch sketches[2] = {empty_sketch(claim->rows, claim->cols)};
    add_run(&sketches[0], along_row, 1, 'O');
    sketches[1] = sketches[0];
    sketches[1].relation = XO_BECOMES;
    add_run(&sketches[1], along_row, 2, 'X');
    xo_sketch_label(&sketches[0], 0, "If O has a line");
    xo_sketch_label(&sketches[0], 1, "on move %d,", claim->t);
    xo_sketch_label(&sketches[1], 0, "X had the rest");
    xo_sketch_label(&sketches[1], 1, "on move %d", claim->t - 1);
    sheet->sketches(sheet, sketches, 2);
}

static void argue_forced_line(xo_sheet *sheet, const xo_refutation *claim)
{
    xo_sheet_say(sheet, XO_PROSE,
                 "1. Suppose that a game is won on move %d. That move is O's, and it fills the "
                 "board. Each player then has %d stones, so all of O's are in the line.",
                 claim->t, claim->k);
    if (claim->k == 2)
        xo_sheet_say(sheet, XO_PROSE,
                     "2. X has the other two cells. On this board any two cells touch, along a "
                     "side or at a corner, so X's are a line too.");
    else
        xo_sheet_say(sheet, XO_PROSE,
                     "2. The board is only 2 cells across, so a line of %d is a whole %s. X has "
                     "all the other cells, and they are a line too.",
                     claim->k, claim->rows == 2 ? "row" : "column");
    if (claim->k <= XO_SKETCH_SIDE)
        sketch_forced_line(sheet, claim);
    xo_sheet_say(sheet, XO_PROSE,
                 "3. But X's last stone came on move %d. X won then, and move %d was never played.",
                 claim->t - 1, claim->t);
}

static void sketch_block(xo_sheet *sheet)
{
    xo_sketch sketches[3] = {empty_sketch(2, 2)};
    sketches[0].cells[0].symbol = 'X';
    sketches[0].cells[1].symbol = 'O';
    for (int i = 1; i <= 2; i++) {
        sketches[i] = sketches[0];
        sketches[i].cells[2].symbol = xo_mover(i);
        sketches[i].lines[0] = (xo_line){.from = {1, i}, .to = {2, 1}, .length = 2};
        xo_sketch_label(&sketches[i], 0, "Add an %c:", xo_mover(i));
        xo_sketch_label(&sketches[i], 1, "%c wins", xo_mover(i));
    }
    xo_sketch_label(&sketches[0], 0, "One of each:");
    xo_sketch_label(&sketches[0], 1, "no line");
    sheet->sketches(sheet, sketches, 3);
}

static void argue_sum(xo_sheet *sheet, const xo_refutation *claim)
{
    const xo_scene *scene = sheet->scene;
    size_t blocks = claim->block_count, left_over = scene->finding->refutation.uncovered;
    size_t most = 2 * blocks + left_over;
    xo_sheet_say(sheet, XO_PROSE, "4. Add these up%s. A board with no line holds at most",
                 scene->blocks_drawn < blocks ? ", counting a block each time it is listed" : "");
    xo_sheet_say(sheet, XO_PROSE, "2 × %zu block%s + %zu cell%s left over = %zu stone%s.", blocks,
                 xo_plural(blocks), left_over, xo_plural(left_over), most, xo_plural(most));
    int needed = claim->draw || claim->t == 0 ? claim->t : claim->t - 1;
    const char *compared = scene->finding->holds ? "more" : "not more";
    if (claim->draw)
        xo_sheet_say(sheet, XO_PROSE,
                     "5. A draw fills the board, so it needs %d stone%s with no line. That is %s "
                     "than %zu.",
                     needed, xo_plural((size_t)needed), compared, most);
    else
        xo_sheet_say(sheet, XO_PROSE,
                     "5. A game reaches move %d only if nobody has won before it, so it needs %d "
                     "stone%s with no line. That is %s than %zu.",
                     claim->t, needed, xo_plural((size_t)needed), compared, most);
}

static void argue_cover(xo_sheet *sheet, const xo_refutation *claim)
{
    const xo_scene *scene = sheet->scene;
    xo_sheet_say(sheet, XO_PROSE,
                 "1. Two stones of one player are a line if they touch, along a side or at a "
                 "corner. In a 2×2 block, every cell touches the other three.");
    xo_sheet_say(sheet, XO_PROSE,
                 "2. Of any three stones in a block, two belong to one player, and they touch. So "
                 "until somebody wins, a block holds at most 2 stones: one X and one O.");
    sketch_block(sheet);
    xo_sheet_say(sheet, XO_PROSE, "3. %s%s",
                 scene->has_left_over ? "Every cell of the board below is in a block or is left "
                                        "over. A cell left over holds at most 1 stone."
                                      : "Every cell of the board below is in a block.",
                 scene->has_overlap ? " A stone in a shared cell is counted more than once, which "
                                      "can only make our total too high."
                                    : "");
    sheet->cover(sheet);
    argue_sum(sheet, claim);
}

static void argue(xo_sheet *sheet, const xo_refutation *claim)
{
    switch (claim->reason) {
    case XO_LINE_TOO_LONG:
        argue_line_too_long(sheet, claim);
        break;
    case XO_TOO_FEW_MOVES:
        argue_too_few_moves(sheet, claim);
        break;
    case XO_TOO_MANY_MOVES:
        argue_too_many_moves(sheet, claim);
        break;
    case XO_COVER:
        argue_cover(sheet, claim);
        break;
    case XO_FORCED_LINE:
        argue_forced_line(sheet, claim);
        break;
    }
}

void xo_write_refutation(xo_sheet *sheet)
{
    const xo_scene *scene = sheet->scene;
    const xo_refutation *claim = scene->refutation;
    char outcome[32] = "drawn";
    if (!claim->draw)
        snprintf(outcome, sizeof outcome, "won on move %d", claim->t);
    xo_sheet_say(sheet, XO_OPENING, "Can %d in a row on %d×%d be %s?", claim->k, claim->rows,
                 claim->cols, outcome);
    xo_sheet_say(sheet, XO_PROSE,
                 "This is about freestyle games only. X starts, and the players take turns to put "
                 "a stone on any free cell. The game ends when one of them has a line: %d or more "
                 "stones in a row, across, down or diagonally.",
                 claim->k);
    if (scene->finding->holds || xo_scene_cover_adds_up(scene))
        argue(sheet, claim);
    else if (scene->cover)
        sheet->cover(sheet);
    if (scene->finding->holds)
        xo_sheet_say(sheet, XO_CONCLUSION, "So no freestyle game on this board is %s.%s", outcome,
                     claim->draw ? " Somebody always wins." : "");
    else
        xo_sheet_say(sheet, XO_OBJECTION,
                     "The certificate says no, but its reason, %s, fails here. It proves nothing "
                     "either way.",
                     xo_reason_name((int)claim->reason));
}
