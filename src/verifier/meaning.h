/* What each rule means. No other code in the verifier knows a rule by its name. */
#ifndef XO_MEANING_H
#define XO_MEANING_H

#include "claim.h"

typedef struct {
    bool exact; /* only a run of exactly K is a line */
    bool shuts; /* a run of exactly K is none if the other player closes both its ends */
    bool fouls; /* an overline, a double four or a double three loses, as renju.h defines them */
} xo_player_meaning;

typedef struct {
    bool is_known;
    int only_k; /* 0 if any K will do */
    xo_player_meaning x, o;
} xo_meaning;

xo_meaning xo_meaning_of(xo_rule_id rule);

/* Whether the kernel and the search for fouls can decide a game with this meaning and this K. */
bool xo_can_decide(xo_meaning meaning, int k);

#endif
