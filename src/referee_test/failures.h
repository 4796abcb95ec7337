/* What a test of a referee found. */
#ifndef XO_FAILURES_H
#define XO_FAILURES_H

#include "traits.h"

/* One kind of failure, with the smallest game that shows it on its last move. */
typedef struct {
    const char *kind;
    size_t count;  /* of games */
    char name[64]; /* of the case that the smallest game came from */
    xo_cell *moves;
    int move_count;
    xo_buffer got;     /* the referee's line for that game */
    xo_buffer message; /* what broke down, unless it is a wrong word */

    /* For a wrong word only. */
    bool is_wrong_word;
    xo_move_kind move_kind;
    xo_word word;
    unsigned traits; /* those that the faulty move had in every one of the games */
} xo_failure;

enum { XO_MOST_FAILURES = XO_MOVE_KINDS * XO_WORDS + 1 };

/* Starts zeroed. */
typedef struct {
    xo_variant variant;
    size_t games, failed;
    size_t fixtures, illegal_games, random_games; /* which make up the games */
    bool stopped;     /* by the last failure or a signal, so that some games were not sent */
    bool cancelled;   /* by a signal */
    bool keeps_state; /* it got a game right, and wrong when that came again */
    xo_failure failures[XO_MOST_FAILURES];
    int count;
    xo_trait_census last_moves[XO_MOVE_KINDS];
} xo_referee_results;

#endif
