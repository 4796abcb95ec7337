#include "meaning.h"

xo_meaning xo_meaning_of(xo_rule_id rule)
{
    switch (rule) {
    case XO_FREESTYLE:
        return (xo_meaning){.is_known = true};
    case XO_EXACT:
        return (xo_meaning){.is_known = true, .x = {.exact = true}, .o = {.exact = true}};
    case XO_RENJU:
        return (xo_meaning){
            .is_known = true, .only_k = XO_RENJU_K, .x = {.exact = true, .fouls = true}};
    case XO_CARO:
        return (xo_meaning){.is_known = true, .x = {.shuts = true}, .o = {.shuts = true}};
    case XO_EXACT_CARO:
        return (xo_meaning){.is_known = true,
                            .x = {.exact = true, .shuts = true},
                            .o = {.exact = true, .shuts = true}};
    }
    return (xo_meaning){.is_known = false};
}

/* The kernel asks the same of both players' lines. Only fouls let X differ, since a run of X's that
 * is too long then ends the game too. They are defined for X, and for a five that can't be shut. */
bool xo_can_decide(xo_meaning meaning, int k)
{
    xo_player_meaning x = meaning.x, o = meaning.o;
    if (!meaning.is_known || (meaning.only_k != 0 && k != meaning.only_k))
        return false;
    if (o.fouls || x.shuts != o.shuts)
        return false;
    return x.fouls ? x.exact && !x.shuts && k == XO_RENJU_K : x.exact == o.exact;
}
