/* What a picture of a game or a refutation shows, in any format. */
#ifndef XO_SCENE_H
#define XO_SCENE_H

#include "certificate.h"
#include "verifier.h"

enum { XO_AT_THE_END = -1 };

/* What a cell is in a cover's proof. */
enum { XO_BLOCK_COUNT_MASK = 7, XO_BLOCK_CORNER = 8 };

typedef struct {
    /* A game, a refutation or an archive: the other two are NULL. */
    const xo_game *game;
    const xo_refutation *refutation;
    const xo_archive *archive;
    int rows, cols;
    const xo_report *verdict;
    const char *title; /* somebody else's text, or NULL */

    int shown, playable; /* the moves drawn, and those before the replay stopped */
    /* These are drawn only if all the playable moves are. */
    xo_line lines[XO_DIRECTIONS]; /* a winning line, or those that make a foul */
    int line_count;
    bool is_foul,
        is_forbidden_block; /* for the latter, the culprit is a cell that Black may not take */
    bool has_culprit, culprit_is_off_board;
    xo_cell culprit; /* the cell at fault in a rejected game */

    unsigned char *cover; /* for each cell, if there are blocks to draw */
    char sum[200];        /* the cover's arithmetic, or "" */
} xo_scene;

/* For a certificate that was verified or rejected. Destroy the scene, whatever the outcome. */
bool xo_scene_init(xo_scene *scene, const xo_certificate *certificate, const xo_finding *finding,
                   const xo_report *verdict, int move, xo_report *fault);
void xo_scene_destroy(xo_scene *scene);

static inline size_t xo_scene_cells(const xo_scene *scene)
{
    return xo_cell_count(scene->rows, scene->cols);
}

static inline bool xo_scene_is_final(const xo_scene *scene)
{
    return scene->shown == scene->playable;
}

static inline bool xo_scene_is_rejected(const xo_scene *scene)
{
    return scene->verdict->verdict != XO_VERIFIED;
}

#endif
