/* What a certificate or a record claims. docs/format.md gives the meaning of each field.
 * Every choice among these enums is a switch with no default, so a new value breaks the build. */
#ifndef XO_CLAIM_H
#define XO_CLAIM_H

#include <stdbool.h>

#include "board.h"
#include "pseudolosovia.h"

typedef enum { XO_FREESTYLE, XO_EXACT, XO_RENJU, XO_CARO, XO_EXACT_CARO } xo_rule_id;
enum { XO_RENJU_K = 5 };

typedef enum { XO_X_WINS, XO_O_WINS, XO_DRAW, XO_UNFINISHED } xo_result;

typedef struct {
    int rows, cols, k, t;
    xo_rule_id rule;
    bool gravity;
    /* A record has no board. Its result is what it says, or XO_UNFINISHED if it says nothing, and
     * binds only if the moves end in a win: players resign, and agree to draws. */
    bool is_record;
    xo_result result;
    char *board;
    xo_cell *moves;
    size_t move_count;
} xo_game;

typedef enum {
    XO_LINE_TOO_LONG,
    XO_TOO_FEW_MOVES,
    XO_TOO_MANY_MOVES,
    XO_COVER,
    XO_FORCED_LINE
} xo_reason;

/* No freestyle game is won on move t or, with `draw`, drawn on it. */
typedef struct {
    int rows, cols, k, t;
    xo_reason reason;
    xo_cell *blocks; /* of a cover: the top left cell of each */
    size_t block_count;
    bool draw;
} xo_refutation;

typedef enum { XO_GAME, XO_REFUTATION, XO_MATCHES } xo_kind;

typedef struct {
    xo_kind kind;
    union {
        xo_game game;
        xo_refutation refutation;
        xo_archive archive;
    };
} xo_claim;

static inline size_t xo_cell_count(int rows, int cols)
{
    return (size_t)rows * (size_t)cols;
}

/* The inverse of xo_cell_index. */
static inline xo_cell xo_cell_at(size_t index, int cols)
{
    xo_cell cell = {(int32_t)(index / (size_t)cols) + 1, (int32_t)(index % (size_t)cols) + 1};
    return cell;
}

#endif
