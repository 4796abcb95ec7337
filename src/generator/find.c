#include "find.h"

#include "draw.h"
#include "game_search.h"
#include "refute.h"

static bool is_searchable(xo_question q)
{
    return (int64_t)q.t * q.k <= XO_MOST_SEARCH_WORK;
}

static xo_search_outcome find_win(xo_play *play, xo_question q, xo_game_options options,
                                  uint64_t seed)
{
    xo_reason reason;
    if (xo_lacks_room(q, &reason) || !is_searchable(q))
        return XO_SEARCH_GIVES_UP;
    return xo_search(play, (xo_goal){q.t, false, options.careful}, seed);
}

static xo_search_outcome find_draw(xo_play *play, xo_question q, xo_game_options options,
                                   const uint64_t *seed)
{
    bool plain_will_do = xo_has_plain_draw(play->variant) && !options.careful;
    xo_random random = {seed ? *seed : 0};
    xo_search_outcome outcome = XO_SEARCH_GIVES_UP;
    if ((seed || !plain_will_do) && is_searchable(q))
        outcome = xo_search(play, (xo_goal){q.t, true, options.careful}, random.state);
    if (outcome != XO_SEARCH_GIVES_UP || !plain_will_do)
        return outcome;
    xo_play_rewind(play, 0);
    xo_play_draw(play, seed ? &random : NULL);
    return XO_SEARCH_FINDS;
}

static bool report_no_find(xo_question q, xo_game_options options, xo_report *report)
{
    xo_fault(report, XO_PAST_LIMIT,
             "%dx%d, %d in a row: the search found no %s%s game%s %s move %d. ", q.rows, q.cols,
             q.k, options.careful ? "careful " : "", xo_rule_name((int)options.rule),
             options.gravity ? " with gravity" : "", options.draw ? "drawn on" : "won on", q.t);
    if (is_searchable(q))
        xo_report_add(report, "This proves nothing, since its steps are limited");
    else
        xo_report_add(report, "This proves nothing, since it doesn't start if T times K is over %d",
                      XO_MOST_SEARCH_WORK);
    return false;
}

bool xo_search_for_game(xo_question q, xo_game_options options, const uint64_t *seed,
                        xo_claim *claim, xo_report *report)
{
    xo_result result = options.draw ? XO_DRAW : q.t % 2 == 1 ? XO_X_WINS : XO_O_WINS;
    xo_play play;
    xo_search_outcome outcome = XO_SEARCH_LACKS_MEMORY;
    if (xo_play_init(&play, (xo_variant){q.rows, q.cols, q.k, options.rule, options.gravity}))
        outcome = options.draw ? find_draw(&play, q, options, seed)
                               : find_win(&play, q, options, seed ? *seed : 0);
    bool made = outcome == XO_SEARCH_GIVES_UP
                    ? report_no_find(q, options, report)
                    : (outcome == XO_SEARCH_FINDS && xo_play_claim(&play, result, claim)) ||
                          xo_out_of_memory(report);
    xo_play_destroy(&play);
    return made;
}
