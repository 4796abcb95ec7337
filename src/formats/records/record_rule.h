/* What a record's words say about its rule. */
#ifndef XO_RECORD_RULE_H
#define XO_RECORD_RULE_H

#include "certificate.h"

typedef enum {
    XO_SAYS_NOTHING_KNOWN,
    XO_SAYS_ONE_RULE,
    XO_SAYS_EITHER_CARO,
    XO_SAYS_SEVERAL,
    XO_SAYS_TWO /* a number that programs don't agree on */
} xo_rule_clarity;

typedef struct {
    xo_rule_clarity says;
    xo_rule_id rule; /* if it says one; XO_CARO if either caro */
} xo_stated_rule;

/* A record that says only "caro" may mean either of two rules, and is read as the first. */
typedef enum { XO_NOT_CARO, XO_FIRST_CARO, XO_SECOND_CARO } xo_caro_kind;

xo_caro_kind xo_caro_kind_of(xo_rule_id rule);

/* For a text that is meant as a rule, as SGF's RU is. */
xo_stated_rule xo_rule_in_text(const char *text);

/* For a tournament's name, in which most words have nothing to do with a rule. */
xo_stated_rule xo_rule_in_event(const char *name);

#endif
