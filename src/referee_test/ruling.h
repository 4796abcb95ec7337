/* What the verifier says of each move of a game, in the words that a referee must answer with. */
#ifndef XO_RULING_H
#define XO_RULING_H

#include "claim_check.h"
#include "play.h"

typedef enum { XO_WORD_ON, XO_WORD_X, XO_WORD_O, XO_WORD_DRAW, XO_WORD_ILLEGAL, XO_WORDS } xo_word;

/* What a move really does. The illegal ones come last. */
typedef enum {
    XO_IS_PLAIN,
    XO_IS_LINE,
    XO_IS_DRAW,
    XO_IS_OVERLINE,
    XO_IS_DOUBLE_FOUR,
    XO_IS_DOUBLE_THREE,
    XO_IS_OFF_BOARD,
    XO_IS_OCCUPIED,
    XO_IS_FLOATING,
    XO_IS_AFTER_THE_END,
    XO_MOVE_KINDS
} xo_move_kind;

static inline bool xo_is_illegal(xo_move_kind kind)
{
    return kind >= XO_IS_OFF_BOARD;
}

typedef struct {
    xo_claim claim; /* a record, whose moves are the caller's */
    xo_finding finding;
    xo_report report;
    int length; /* of the game as far as its first illegal move, if it has one */
} xo_ruling;

/* False, with the fault in the ruling's report, if the verifier has no verdict. */
bool xo_rule_on(xo_memory *memory, xo_variant variant, xo_cell *moves, int count,
                xo_ruling *ruling);

/* These take a move from 1 to the ruling's length. */
xo_move_kind xo_kind_of_move(const xo_ruling *ruling, int move);
xo_word xo_due_word(const xo_ruling *ruling, int move);

/* Many programs refuse a foul, and don't let it lose. */
bool xo_is_refused_foul(const xo_ruling *ruling, int move, xo_word word);

/* The word for a win by whoever makes this move. */
static inline xo_word xo_word_for_mover(int move)
{
    return xo_mover(move) == 'X' ? XO_WORD_X : XO_WORD_O;
}

#endif
