#include "play_rule.h"

xo_play_rule xo_play_rule_of(xo_rule_id rule)
{
    const xo_player_rule plain = {0}, exact = {.exact = true}, caro = {.shuts = true},
                         exact_caro = {.exact = true, .shuts = true},
                         renju_black = {.exact = true, .fouls = true};
    switch (rule) {
    case XO_FREESTYLE:
        break;
    case XO_EXACT:
        return (xo_play_rule){.players = {exact, exact}};
    case XO_RENJU:
        return (xo_play_rule){.players = {renju_black, plain}, .only_k = XO_RENJU_K};
    case XO_CARO:
        return (xo_play_rule){.players = {caro, caro}};
    case XO_EXACT_CARO:
        return (xo_play_rule){.players = {exact_caro, exact_caro}};
    }
    return (xo_play_rule){.players = {plain, plain}};
}

static bool is_plain(xo_player_rule own)
{
    return !own.exact && !own.shuts && !own.fouls;
}

bool xo_is_unrestricted(xo_play_rule rule)
{
    return is_plain(rule.players[0]) && is_plain(rule.players[1]);
}
