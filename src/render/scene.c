#include "scene.h"

#include <stdlib.h>
#include <string.h>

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
    scene->last = found->move > found->played ? found->played + 1 : found->played;
    scene->shown = move == XO_AT_THE_END ? scene->last : move;
    return move <= scene->last ||
           xo_fault(fault, XO_BAD_VALUE, "there is no position after move %d: the %s at move %d",
                    move, xo_scene_is_rejected(scene) ? "replay stops" : "game ends", scene->last);
}

static void add_credit(xo_scene *scene, const char *label, const char *text)
{
    if (text && *text)
        scene->credits[scene->credit_count++] = (xo_credit){label, text};
}

/* A bare 1 or 2 from a PSQ would be taken for X or O. */
static const char *recorded_result(const xo_certificate *certificate)
{
    const char *result = xo_meta_find(certificate, "result");
    const char *seat = xo_meta_find(certificate, "psq_winner");
    if (result || !seat)
        return result;
    if (strcmp(seat, "1") == 0)
        return "seat 1 won (a seat may be X or O)";
    return strcmp(seat, "2") == 0 ? "seat 2 won (a seat may be X or O)" : seat;
}

static void stage_credits(xo_scene *scene, const xo_certificate *certificate)
{
    add_credit(scene, "X (black)", xo_meta_find(certificate, "black"));
    add_credit(scene, "O (white)", xo_meta_find(certificate, "white"));
    add_credit(scene, "event", xo_meta_find(certificate, "event"));
    add_credit(scene, "recorded result", recorded_result(certificate));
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
    for (size_t i = 0; i < xo_scene_cells(scene); i++) {
        scene->has_overlap |= (scene->cover[i] & XO_BLOCK_COUNT_MASK) > 1;
        scene->has_left_over |= scene->cover[i] == 0;
    }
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
