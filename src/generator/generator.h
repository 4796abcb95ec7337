/* The generator. It is not trusted: have the verifier check whatever it makes. */
#ifndef XO_GENERATOR_H
#define XO_GENERATOR_H

#include "certificate.h"

/* Makes a game won on move t, or a refutation. `seed` is NULL for the plain construction. Fails
 * only past a limit or out of memory, and then leaves the certificate empty. */
bool xo_generate(xo_question question, const uint64_t *seed, xo_certificate *certificate,
                 xo_report *report);

/* What is asked beyond a freestyle win. Zeroed, it asks nothing more. */
typedef struct {
    xo_rule_id rule;
    bool gravity;
    bool careful; /* as in xo_goal */
    bool draw;    /* in place of a win. T must be the number of cells */
} xo_game_options;

/* The same, but it also fails if it has to search and finds nothing. A refutation is given only
 * under freestyle, where it speaks for careful games and gravity too. */
bool xo_generate_as(xo_question question, xo_game_options options, const uint64_t *seed,
                    xo_certificate *certificate, xo_report *report);

#endif
