/* The parts of a Pseudolosovia archive. docs/match.md has the rules. */
#ifndef XO_PSEUDOLOSOVIA_H
#define XO_PSEUDOLOSOVIA_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum {
    XO_MAX_CELLS = 24,
    XO_MAX_VERDICT = 99,
    XO_MAX_COUNT = 999999999, /* of tests, and of the matches, games and queries of one test */
    /* Played boards fall into fewer classes under shifts than this. The most is 117,572, on 23
     * cells; a test counts every shape. */
    XO_MAX_CLASSES = 1 << 17
};

/* A full board. Cells count from 0, row by row, and bit i is set if X has cell i. */
typedef uint32_t xo_bits;

typedef struct {
    uint8_t x, a, c;
} xo_strategy;

typedef struct {
    xo_strategy players[2]; /* X, O */
    uint32_t games;
} xo_match;

/* The rest means something only if `known` is set. */
typedef struct {
    xo_bits board;
    bool known;
    int8_t verdict;
    int8_t down, right;  /* the shift that carries the game's board onto `board` */
    int32_t match, game; /* from 1 */
} xo_lookup;

/* The archive is consistent, and each lookup is right. */
typedef struct {
    int rows, cols, max_verdict;
    xo_match *matches;
    int8_t *verdicts; /* of every game, match by match */
    xo_lookup *lookups;
    size_t match_count, game_count, lookup_count;
} xo_archive;

/* Two games with different verdicts, each as an answer for the later one's board. */
typedef struct {
    xo_lookup earlier, later;
} xo_contradiction;

typedef struct {
    char text[XO_MAX_CELLS + 1];
} xo_bits_text;

static inline xo_bits_text xo_spell_bits(xo_bits board, int cells)
{
    xo_bits_text spelt = {""};
    for (int cell = 0; cell < cells; cell++)
        spelt.text[cell] = board >> cell & 1 ? 'X' : 'O';
    return spelt;
}

/* Whether X's and O's counts differ by at most one, as a query's must. */
static inline bool xo_is_balanced(int crosses, int cells)
{
    return crosses == cells / 2 || crosses == (cells + 1) / 2;
}

#endif
