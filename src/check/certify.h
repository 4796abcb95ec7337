/* The generator's answers reach a user only through here, and so only after the verifier. */
#ifndef XO_CERTIFY_H
#define XO_CERTIFY_H

#include "certificate.h"
#include "claim_check.h"
#include "generator.h"

/* Whether a generator's certificate answers this question, and is verified. */
bool xo_check_generated(xo_memory *memory, xo_question question, xo_game_options options,
                        const xo_claim *answer, xo_report *report);

/* Generates and checks. `seed` may be NULL. The caller destroys the certificate, whatever the
 * outcome. */
bool xo_certify(xo_question question, const uint64_t *seed, xo_certificate *certificate,
                xo_report *report);
bool xo_certify_as(xo_question question, xo_game_options options, const uint64_t *seed,
                   xo_certificate *certificate, xo_report *report);

#endif
