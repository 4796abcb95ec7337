/* Sorts replayed games into classes by their least shifts, and sees that each has one verdict. */
#ifndef XO_PSEUDOLOSOVIA_CLASSES_H
#define XO_PSEUDOLOSOVIA_CLASSES_H

#include "pseudolosovia_memory.h"
#include "pseudolosovia_rules.h"

enum { XO_NO_GAME = -1 };

typedef struct {
    int32_t bucket_count, class_count;
    int32_t games; /* that are sorted, and agree */
    bool stopped;  /* at the next game: it contradicts the one at `rival`, or there is no room */
    int32_t rival; /* or XO_NO_GAME */
} xo_classes;

xo_classes xo_classify_games(xo_archive archive, xo_torus torus, xo_audit_memory memory);

/* The place of the first sorted game whose board shifts onto this one, or XO_NO_GAME. */
int32_t xo_find_game(xo_torus torus, xo_audit_memory memory, xo_classes sorted, xo_bits board);

#endif
