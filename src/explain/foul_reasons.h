/* Why a move of X's is a foul under renju, or why it only looks like one, as plain data. The
 * verifier is asked about each extension, and never reads any of this. */
#ifndef XO_FOUL_REASONS_H
#define XO_FOUL_REASONS_H

#include "renju_shapes.h"

/* A contrived position has exponentially many reasons. The nearest are kept. */
enum { XO_MAX_REASONED_MOVES = 12, XO_MAX_REASON_DEPTH = 5 };

typedef enum { XO_IS_FALSE, XO_IS_REAL, XO_IS_UNDECIDED } xo_reality;

/* A real three keeps only the one gap that shows it to be real. */
typedef struct {
    xo_shape shape;
    xo_reality reality;
    /* For each gap that makes a straight four: what the verifier calls a move there, and that
     * move's index among the reasons, or 0 if it needs no explanation or was cut. */
    xo_renju_kind verdicts[2];
    int followed[2];
} xo_reasoned_shape;

typedef struct {
    xo_cell cell;
    int parent, depth;   /* it is played with the stones of its parent, and so on, in place */
    xo_renju_kind kind;  /* as its shapes add up */
    xo_renju_kind seems; /* the foul that it looks like, or XO_MOVE_PLAIN */
    int shape_count;     /* of those that bear on it */
    xo_reasoned_shape shapes[XO_DIRECTIONS];
} xo_reasoned_move;

typedef struct {
    int count;
    bool is_cut;
    xo_reasoned_move moves[XO_MAX_REASONED_MOVES]; /* the move itself, and then level by level */
} xo_foul_reasons;

/* False if the move doesn't even look like a foul. The cell is free, and the position is left as it
 * was. `budget` is as for xo_judge_black: if it runs out, the reasons are cut. */
bool xo_find_foul_reasons(xo_position position, xo_cell cell, int64_t *budget,
                          xo_foul_reasons *reasons);

#endif
