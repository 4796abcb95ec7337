#include "scene.h"

#include <stdio.h>
#include <stdlib.h>

static void find_culprit(xo_scene *scene, const xo_replay *replay)
{
    const xo_certificate *game = scene->certificate;
    scene->has_culprit = scene->verdict->move > 0;
    if (scene->has_culprit)
        scene->culprit = game->moves[scene->verdict->move - 1];
    for (size_t i = 0; xo_report_is(scene->verdict, XO_BOARD_MISMATCH) && !scene->has_culprit;
         i++) {
        scene->has_culprit = game->board[i] != replay->board[i];
        scene->culprit = xo_cell_at(i, game->cols);
    }
}

static bool stage_game(xo_scene *scene, int move, xo_report *fault)
{
    xo_replay replay;
    if (!xo_replay_init(&replay, scene->certificate))
        return xo_out_of_memory(fault);
    scene->playable = replay.played;
    scene->line = replay.line;
    find_culprit(scene, &replay);
    xo_replay_destroy(&replay);
    /* Asking for an illegal move shows it, on the position before it. */
    int last = scene->verdict->move > replay.played ? replay.played + 1 : replay.played;
    scene->shown = move == XO_AT_THE_END || move > replay.played ? replay.played : move;
    return move <= last ||
           xo_fault(fault, XO_BAD_VALUE, "there is no position after move %d: the %s at move %d",
                    move, xo_scene_is_rejected(scene) ? "replay stops" : "game ends", last);
}

static void write_sum(xo_scene *scene)
{
    const xo_certificate *claim = scene->certificate;
    size_t left_over = 0, blocks = claim->block_count;
    for (size_t i = 0; i < xo_cell_count(claim); i++)
        left_over += scene->cover[i] == 0;
    snprintf(
        scene->sum, sizeof scene->sum,
        "2 × %zu block%s + %zu cell%s left over = %zu stones at most; move %d needs %d before it",
        blocks, xo_plural(blocks), left_over, xo_plural(left_over), 2 * blocks + left_over,
        claim->t, claim->t > 0 ? claim->t - 1 : 0);
}

static bool stage_cover(xo_scene *scene, xo_report *fault)
{
    const xo_certificate *claim = scene->certificate;
    scene->cover = calloc(xo_cell_count(claim), 1);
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

bool xo_scene_init(xo_scene *scene, const xo_certificate *certificate, const xo_report *verdict,
                   int move, xo_report *fault)
{
    const char *title = xo_meta_find(certificate, "title");
    *scene = (xo_scene){certificate, verdict, .title = title && *title ? title : NULL};
    if (certificate->kind == XO_GAME)
        return stage_game(scene, move, fault);
    if (move != XO_AT_THE_END)
        return xo_fault(fault, XO_BAD_VALUE,
                        "--move is for games, and this certificate's kind is %s",
                        xo_kind_names[certificate->kind]);
    bool is_cover = certificate->kind == XO_REFUTATION && certificate->reason == XO_COVER;
    return !is_cover || stage_cover(scene, fault);
}

void xo_scene_destroy(xo_scene *scene)
{
    free(scene->cover);
    scene->cover = NULL;
}
