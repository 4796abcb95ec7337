/* Splits a line of a move list into tokens. What stands between two of them is their gap: blanks,
 * quotes, and the marks that part a spreadsheet's cells. */
#ifndef XO_MOVES_TOKENS_H
#define XO_MOVES_TOKENS_H

#include <stdbool.h>
#include <stddef.h>

typedef enum {
    XO_TOKEN_END,
    XO_TOKEN_LETTERED,    /* h8 */
    XO_TOKEN_NUMBER,      /* 4453 or -1 */
    XO_TOKEN_MOVE_NUMBER, /* 1. or 1: or, outside brackets, 1) */
    XO_TOKEN_OPEN,
    XO_TOKEN_CLOSE,
    XO_TOKEN_RESULT,
    XO_TOKEN_WORD /* anything else */
} xo_token_kind;

typedef struct {
    int commas; /* and semicolons */
    int underscores, tabs;
    bool has_semicolon, has_empty_quotes;
    bool is_quoted; /* it lies wholly inside quotes */
} xo_gap;

typedef struct {
    xo_token_kind kind;
    const char *at, *end;
    xo_gap gap; /* before it */
} xo_token;

/* Start it with `end`, and with `token.end` at the start of the line. A copy can look ahead. */
typedef struct {
    xo_token token;
    const char *end;
    const char *previous_end;   /* where the token's gap starts */
    const char *open_quotes[2]; /* the double and the single one that wait to be closed, or NULL */
    int depth;                  /* of brackets */
} xo_tokens;

void xo_next_token(xo_tokens *tokens);

/* How many cells end in the gap. A tab beside a comma is only a blank. */
static inline int xo_cell_ends(xo_gap gap)
{
    int marks = gap.commas + gap.underscores;
    return marks > 0 ? marks : gap.tabs;
}

#endif
