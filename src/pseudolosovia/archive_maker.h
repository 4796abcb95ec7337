/* Seeded, consistent archives with queries, for problem setters and the benchmark. */
#ifndef XO_ARCHIVE_MAKER_H
#define XO_ARCHIVE_MAKER_H

#include "batch.h"
#include "certificate.h"
#include "random.h"

enum { XO_SHAPES = 84 }; /* of up to XO_MAX_CELLS cells */

typedef struct {
    int rows, cols, max_verdict;
    int matches, games; /* games in each match; their product is at most XO_MAX_COUNT */
    int queries;
    int known_percent; /* the other queries are unknown, if the archive leaves such boards */
} xo_archive_plan;

/* The lookups come answered. The caller destroys the certificate, whatever the outcome. */
bool xo_make_archive(xo_archive_plan plan, xo_random *random, xo_certificate *made,
                     xo_report *report);

xo_match xo_draw_match(int cells, uint32_t games, xo_random *random);

/* Plays an archive's matches, and fills in each game's board and a verdict that `salt` decides. */
void xo_play_archive(const xo_shape *shape, uint64_t salt, xo_archive *archive, xo_bits *boards);

#endif
