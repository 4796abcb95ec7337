#include "scene.h"

#include <stdio.h>
#include <stdlib.h>

static bool stage_game(xo_scene *scene, const xo_game_finding *found, int move, xo_report *fault)
{
    scene->playable = found->played;
    scene->is_forbidden_block = found->block.row > 0 && found->code == XO_GAME_HOLDS;
    scene->is_foul =
        xo_is_foul(found->foul.kind) && (found->block.row == 0 || scene->is_forbidden_block);
    scene->line_count = scene->is_foul ? found->foul.line_count : found->line.length > 0;
    for (int i = 0; i < scene->line_count; i++)
        scene->lines[i] = scene->is_foul ? found->foul.lines[i] : found->line;
    scene->has_culprit =
        found->move > 0 || found->code == XO_GAME_BOARD_MISMATCH || scene->is_forbidden_block;
    scene->culprit_is_off_board = found->code == XO_GAME_OFF_BOARD;
    scene->culprit = scene->is_forbidden_block ? found->block : found->cell;
    /* Asking for an illegal move shows it, on the position before it. */
    int last = found->move > found->played ? found->played + 1 : found->played;
    scene->shown = move == XO_AT_THE_END || move > found->played ? found->played : move;
    return move <= last ||
           xo_fault(fault, XO_BAD_VALUE, "there is no position after move %d: the %s at move %d",
                    move, xo_scene_is_rejected(scene) ? "replay stops" : "game ends", last);
}

static void write_sum(xo_scene *scene)
{
    const xo_refutation *claim = scene->refutation;
    size_t left_over = 0, blocks = claim->block_count;
    for (size_t i = 0; i < xo_scene_cells(scene); i++)
        left_over += scene->cover[i] == 0;
    snprintf(
        scene->sum, sizeof scene->sum,
        "2 × %zu block%s + %zu cell%s left over = %zu stones at most; move %d needs %d before it",
        blocks, xo_plural(blocks), left_over, xo_plural(left_over), 2 * blocks + left_over,
        claim->t, claim->t > 0 ? claim->t - 1 : 0);
}

static bool stage_cover(xo_scene *scene, xo_report *fault)
{
    const xo_refutation *claim = scene->refutation;
    scene->cover = calloc(xo_scene_cells(scene), 1);
    if (!scene->cover)
        return xo_out_of_memory(fault);
    bool adds_up = claim->k == 2;
    for (size_t i = 0; i < claim->block_count; i++) {
        xo_cell corner = claim->blocks[i];
        if (corner.row < 1 || corner.row >= claim->rows || corner.col < 1 ||
            corner.col >= claim->cols) {
            adds_up = false;
            continue;
        }
        unsigned char *top = scene->cover + xo_cell_index(corner, claim->cols);
        if (*top & XO_BLOCK_CORNER)
            continue;
        *top += XO_BLOCK_CORNER + 1;
        top[1]++;
        top[claim->cols]++;
        top[claim->cols + 1]++;
    }
    if (adds_up)
        write_sum(scene);
    return true;
}

bool xo_scene_init(xo_scene *scene, const xo_certificate *certificate, const xo_finding *finding,
                   const xo_report *verdict, int move, xo_report *fault)
{
    const xo_claim *claim = &certificate->claim;
    const char *title = xo_meta_find(certificate, "title");
    xo_question size = xo_question_of(claim);
    *scene = (xo_scene){.rows = size.rows,
                        .cols = size.cols,
                        .verdict = verdict,
                        .title = title && *title ? title : NULL};
    if (claim->kind != XO_GAME && move != XO_AT_THE_END)
        return xo_fault(fault, XO_BAD_VALUE,
                        "--move is for games, and this certificate's kind is %s",
                        xo_kind_name((int)claim->kind));
    switch (claim->kind) {
    case XO_GAME:
        scene->game = &claim->game;
        return stage_game(scene, &finding->game, move, fault);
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
}
