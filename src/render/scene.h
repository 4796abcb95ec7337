/* What a picture shows, in any format. */
#ifndef XO_SCENE_H
#define XO_SCENE_H

#include "certificate.h"
#include "marks.h"
#include "verifier.h"

enum { XO_AT_THE_END = -1 };

/* What a cell is in a cover's proof. */
enum { XO_BLOCK_COUNT_MASK = 7, XO_BLOCK_CORNER = 8, XO_BLOCK_AT_FAULT = 16 };

/* A player, the event or the recorded result. The text is somebody else's. */
typedef struct {
    const char *label, *text;
} xo_credit;

enum { XO_MAX_CREDITS = 4 };

typedef struct {
    /* A game, a refutation or an archive: the other two are NULL. */
    const xo_game *game;
    const xo_refutation *refutation;
    const xo_archive *archive;
    int rows, cols;
    xo_naming naming; /* as in the verdict */
    const xo_finding *finding;
    const xo_report *verdict;
    const char *title; /* somebody else's text, or NULL */
    xo_credit credits[XO_MAX_CREDITS];
    int credit_count;

    bool is_unordered; /* a board that no game leaves: it has stones, and no moves */
    int playable;      /* the moves before the replay stopped */
    int last;          /* the last move to show: one more, if the next is not allowed */
    int shown;         /* from 0 to `last` */
    xo_marks ending;   /* on the last position, or on a cover */
    xo_marks earlier;  /* on the position shown, if that isn't the last */

    unsigned char *cover; /* for each cell, if there are blocks to draw */
    size_t blocks_drawn;  /* each once, and none that is off the board */
    bool has_overlap, has_left_over;
} xo_scene;

/* For a certificate that was verified or rejected. Destroy the scene, whatever the outcome. */
bool xo_scene_init(xo_scene *scene, const xo_certificate *certificate, const xo_finding *finding,
                   const xo_report *verdict, int move, xo_report *fault);
void xo_scene_destroy(xo_scene *scene);

typedef struct {
    char text[160];
} xo_caption;

/* Of a game, such as "after move 9 of 9: X wins". */
xo_caption xo_scene_caption(const xo_scene *scene);

/* How the game ended, such as "X wins", or "" if a move that is not allowed came first. */
const char *xo_scene_outcome(const xo_scene *scene);

/* Whether a cover's blocks bound the stones, tightly enough or not. */
static inline bool xo_scene_cover_adds_up(const xo_scene *scene)
{
    xo_refutation_code code = scene->finding->refutation.code;
    return scene->cover && (code == XO_REFUTATION_HOLDS || code == XO_REFUTATION_WEAK_COVER);
}

static inline size_t xo_scene_cells(const xo_scene *scene)
{
    return xo_cell_count(scene->rows, scene->cols);
}

static inline bool xo_scene_is_final(const xo_scene *scene)
{
    return scene->shown == scene->last;
}

static inline const xo_marks *xo_scene_marks(const xo_scene *scene)
{
    return xo_scene_is_final(scene) ? &scene->ending : &scene->earlier;
}

/* Such a move is marked, on the position before it. */
static inline bool xo_scene_shows_illegal_move(const xo_scene *scene)
{
    return scene->shown > scene->playable;
}

static inline int xo_scene_stones(const xo_scene *scene)
{
    return xo_scene_shows_illegal_move(scene) ? scene->playable : scene->shown;
}

static inline bool xo_scene_is_rejected(const xo_scene *scene)
{
    return scene->verdict->verdict != XO_VERIFIED;
}

#endif
