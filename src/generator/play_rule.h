/* What each rule means to the generator and its users. The verifier has its own account. */
#ifndef XO_PLAY_RULE_H
#define XO_PLAY_RULE_H

#include "claim.h"

typedef struct {
    bool exact; /* a run longer than K is no line */
    bool shuts; /* nor is a run of K with the other player's stones at both ends */
    bool fouls; /* those of fouls.h, which finds them for X alone */
} xo_player_rule;

typedef struct {
    xo_player_rule players[2]; /* X and then O */
    int only_k;                /* 0 if any K will do */
} xo_play_rule;

xo_play_rule xo_play_rule_of(xo_rule_id rule);

/* Whether any K in a row wins and nothing is forbidden, as constructions and refutations assume. */
bool xo_is_unrestricted(xo_play_rule rule);

#endif
