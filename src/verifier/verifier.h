/* The verifier only decides: a claim and the caller's memory in, a finding out. It has no words,
 * allocation, I/O or state. A zeroed finding doesn't hold, and nothing else makes one that does.
 * proof/spec/ states what it is proved to do. Comments that start with @ are steps of that proof;
 * the compiler ignores them, and so may the reader. */
#ifndef XO_VERIFIER_H
#define XO_VERIFIER_H

#include "game_check.h"
#include "pseudolosovia_audit.h"
#include "refutation_check.h"

typedef struct {
    bool holds;
    /* One of these, by the claim's kind. The others are zeroed. */
    xo_game_finding game;
    xo_refutation_finding refutation;
    xo_audit_finding audit;
} xo_finding;

/* A claim needs only its own kind's part. With too little, it is left unchecked. */
typedef struct {
    xo_square *grid; /* these two are zeroed, and left so */
    char *stones;
    size_t squares;
    bool *covered;
    size_t cells;
    xo_audit_memory audit;
} xo_memory;

xo_finding xo_verify(const xo_claim *claim, const xo_memory *memory);

#endif
