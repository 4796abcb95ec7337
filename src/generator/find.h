/* The games that the freestyle construction doesn't give: draws, careful games and other rules. */
#ifndef XO_FIND_H
#define XO_FIND_H

#include "generator.h"

/* Fails if it finds none, or memory runs out. The claim is the caller's to free in any case. */
bool xo_search_for_game(xo_question q, xo_game_options options, const uint64_t *seed,
                        xo_claim *claim, xo_report *report);

#endif
