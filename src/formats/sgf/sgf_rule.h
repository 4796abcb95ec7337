/* What the text of SGF's RU property says. */
#ifndef XO_SGF_RULE_H
#define XO_SGF_RULE_H

#include "certificate.h"

typedef enum {
    XO_SAYS_FREESTYLE,
    XO_SAYS_EXACT,
    XO_SAYS_RENJU,
    XO_SAYS_CARO,
    XO_SAYS_BOTH, /* freestyle and exact */
    XO_SAYS_TWO,  /* a number that programs don't agree on */
    XO_SAYS_NOTHING_KNOWN
} xo_sgf_rule;

xo_sgf_rule xo_sgf_rule_of(const char *text);

#endif
