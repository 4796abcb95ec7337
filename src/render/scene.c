#include "scene.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "game_marks.h"

/* For the position after a move, or for the last. False if memory runs out. */
static bool mark_position(xo_scene *scene, int move, xo_marks *marks)
{
    xo_game_marker marker;
    bool has_memory =
        xo_game_marker_init(&marker, scene->game, &scene->finding->game, scene->naming);
    if (has_memory && move == XO_AT_THE_END)
        move = scene->last = xo_mark_ending(&marker, marks);
    else if (has_memory)
        xo_mark_move(&marker, move, marks);
    xo_game_marker_destroy(&marker);
    if (move > 0 && move <= scene->playable)
        xo_mark_cell(marks, XO_MARK_LAST, scene->game->moves[move - 1]);
    return has_memory && !marks->notes.failed;
}

static bool stage_game(xo_scene *scene, int move, xo_report *fault)
{
    scene->playable = scene->finding->game.played;
    if (!mark_position(scene, XO_AT_THE_END, &scene->ending))
        return xo_out_of_memory(fault);
    scene->shown = move == XO_AT_THE_END ? scene->last : move;
    if (move > scene->last)
        return xo_fault(fault, XO_BAD_VALUE,
                        "there is no position after move %d: the %s at move %d", move,
                        xo_scene_is_rejected(scene) ? "replay stops" : "game ends", scene->last);
    return xo_scene_is_final(scene) || mark_position(scene, move, &scene->earlier) ||
           xo_out_of_memory(fault);
}

static bool stage_cells(xo_scene *scene, const xo_certificate *certificate, xo_report *fault)
{
    xo_mark_cells(&scene->ending, XO_MARK_CULPRIT, certificate->board.at_fault);
    xo_mark_cells(&scene->ending, XO_MARK_FORBIDDEN, certificate->forbidden);
    return !scene->ending.notes.failed || xo_out_of_memory(fault);
}

const char *xo_scene_outcome(const xo_scene *scene)
{
    const xo_game_finding *found = &scene->finding->game;
    bool goes_on = scene->last > scene->playable;
    switch (found->result) {
    case XO_X_WINS:
        return goes_on ? "X has already won" : "X wins";
    case XO_O_WINS:
        if (xo_is_foul(found->foul.kind))
            return goes_on ? "X has already fouled" : "X fouls, so O wins";
        return goes_on ? "O has already won" : "O wins";
    case XO_DRAW:
        return goes_on ? "the board is full" : "a draw";
    case XO_UNFINISHED:
        break;
    }
    return goes_on ? "" : "no win on the board";
}

xo_caption xo_scene_caption(const xo_scene *scene)
{
    xo_caption caption = {"the board as it was read"};
    if (scene->is_unordered)
        return caption;
    const xo_game *game = scene->game;
    const char *outcome = xo_scene_is_final(scene) ? xo_scene_outcome(scene) : "";
    if (xo_scene_shows_illegal_move(scene))
        snprintf(caption.text, sizeof caption.text, "move %d of %zu, %c at %s, is not allowed%s%s",
                 scene->shown, game->move_count, xo_mover(scene->shown),
                 xo_name_cell(scene->naming, game->moves[scene->shown - 1]).text,
                 *outcome ? ": " : "", outcome);
    else
        snprintf(caption.text, sizeof caption.text, "after move %d of %zu%s%s", scene->shown,
                 game->move_count, *outcome ? ": " : "", outcome);
    return caption;
}

static void add_credit(xo_scene *scene, const char *label, const char *text)
{
    if (text && *text)
        scene->credits[scene->credit_count++] = (xo_credit){label, text};
}

/* A record's 0 is a draw. A PSQ names the winner's seat, which may have been X or O. */
static const char *recorded_result(const xo_certificate *certificate)
{
    const char *result = xo_meta_find(certificate, "result");
    const char *seat = xo_meta_find(certificate, "psq_winner");
    if (result)
        return strcmp(result, "0") == 0 ? "Draw" : result;
    if (seat && (strcmp(seat, "1") == 0 || strcmp(seat, "2") == 0))
        return "a win, but the file doesn't say whose";
    return seat;
}

static void stage_credits(xo_scene *scene, const xo_certificate *certificate)
{
    add_credit(scene, "X (black)", xo_meta_find(certificate, "black"));
    add_credit(scene, "O (white)", xo_meta_find(certificate, "white"));
    add_credit(scene, "event", xo_meta_find(certificate, "event"));
    add_credit(scene, "recorded result", recorded_result(certificate));
}

static void mark_block(xo_scene *scene, xo_cell corner)
{
    int rows = scene->rows, cols = scene->cols;
    xo_cell from = xo_within_margin(corner, rows, cols);
    xo_cell to = xo_within_margin(
        (xo_cell){from.row + (corner.row >= 0), from.col + (corner.col >= 0)}, rows, cols);
    xo_add_mark(&scene->ending, (xo_marked){XO_MARK_CULPRIT, from, to, 0});
    for (xo_cell cell = from; cell.row <= to.row; cell.row++)
        for (cell.col = from.col; cell.col <= to.col; cell.col++)
            if (cell.row >= 1 && cell.row <= rows && cell.col >= 1 && cell.col <= cols)
                scene->cover[xo_cell_index(cell, cols)] |= XO_BLOCK_AT_FAULT;
}

static void mark_cover(xo_scene *scene)
{
    const xo_refutation_finding *found = &scene->finding->refutation;
    switch (found->code) {
    case XO_REFUTATION_BLOCK_OFF_BOARD:
        mark_block(scene, scene->refutation->blocks[found->block - 1]);
        break;
    case XO_REFUTATION_UNCHECKED:
    case XO_REFUTATION_HOLDS:
    case XO_REFUTATION_MISAPPLIED:
    case XO_REFUTATION_NOT_FOR_DRAW:
    case XO_REFUTATION_WEAK_COVER:
        break; /* these blame no block */
    }
}

static bool stage_cover(xo_scene *scene, xo_report *fault)
{
    const xo_refutation *claim = scene->refutation;
    scene->cover = calloc(xo_scene_cells(scene), 1);
    if (!scene->cover)
        return xo_out_of_memory(fault);
    for (size_t i = 0; i < claim->block_count; i++) {
        xo_cell corner = claim->blocks[i];
        if (corner.row < 1 || corner.row >= claim->rows || corner.col < 1 ||
            corner.col >= claim->cols)
            continue;
        unsigned char *top = scene->cover + xo_cell_index(corner, claim->cols);
        if (*top & XO_BLOCK_CORNER)
            continue;
        *top += XO_BLOCK_CORNER + 1;
        top[1]++;
        top[claim->cols]++;
        top[claim->cols + 1]++;
        scene->blocks_drawn++;
    }
    mark_cover(scene);
    for (size_t i = 0; i < xo_scene_cells(scene); i++) {
        scene->has_overlap |= (scene->cover[i] & XO_BLOCK_COUNT_MASK) > 1;
        scene->has_left_over |= scene->cover[i] == 0;
    }
    return !scene->ending.notes.failed || xo_out_of_memory(fault);
}

bool xo_scene_init(xo_scene *scene, const xo_certificate *certificate, const xo_finding *finding,
                   const xo_report *verdict, int move, xo_report *fault)
{
    const xo_claim *claim = &certificate->claim;
    const char *title = xo_meta_find(certificate, "title");
    xo_question size = xo_question_of(claim);
    *scene = (xo_scene){.rows = size.rows,
                        .cols = size.cols,
                        .naming = certificate->naming,
                        .finding = finding,
                        .verdict = verdict,
                        .title = title && *title ? title : NULL};
    if (claim->kind != XO_GAME && move != XO_AT_THE_END)
        return xo_fault(fault, XO_BAD_VALUE,
                        "--move is for games, and this certificate's kind is %s",
                        xo_kind_name((int)claim->kind));
    switch (claim->kind) {
    case XO_GAME:
        scene->game = &claim->game;
        stage_credits(scene, certificate);
        scene->is_unordered = xo_lacks_order(certificate);
        if (scene->is_unordered && move != XO_AT_THE_END)
            return xo_fault(fault, XO_BAD_VALUE, "--move is for games, and none leaves this board");
        return stage_game(scene, move, fault) && stage_cells(scene, certificate, fault);
    case XO_REFUTATION:
        scene->refutation = &claim->refutation;
        return claim->refutation.reason != XO_COVER || stage_cover(scene, fault);
    case XO_MATCHES:
        scene->archive = &claim->archive;
        return true;
    }
    return xo_fault(fault, XO_INTERNAL_ERROR, "this kind has no picture");
}

void xo_scene_destroy(xo_scene *scene)
{
    free(scene->cover);
    scene->cover = NULL;
    xo_marks_destroy(&scene->ending);
    xo_marks_destroy(&scene->earlier);
}
