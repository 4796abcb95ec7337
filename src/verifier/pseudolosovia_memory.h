/* The memory that an audit's caller lends it. A game's place is its number from 0 through the whole
 * archive. All of it is of a type that matches and verdicts don't use, so the prover sees at once
 * that a write here leaves them alone. */
#ifndef XO_PSEUDOLOSOVIA_MEMORY_H
#define XO_PSEUDOLOSOVIA_MEMORY_H

#include "pseudolosovia.h"

/* Boards that are shifts of each other. */
typedef struct {
    int32_t least; /* of their shifts */
    int32_t first; /* the place of the first game with such a board */
    int32_t next;  /* the next class in its bucket, from 1, or 0 */
} xo_board_class;

/* Primes. There are so few classes that no archive can crowd a bucket; a test counts them. */
enum { XO_FEW_BUCKETS = 4093, XO_MANY_BUCKETS = 262139 };

/* The arrays may hold anything. */
typedef struct {
    size_t games, matches, class_room; /* the most that there is room for */
    int32_t *boards;                   /* for each game */
    int32_t *games_before;             /* for each match */
    uint16_t *periods;                 /* for each match */
    xo_board_class *classes;           /* one for each game is always enough */
    int32_t *buckets;                  /* XO_MANY_BUCKETS */
} xo_audit_memory;

#endif
