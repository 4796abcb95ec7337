/* The generator. It is not trusted: have the verifier check whatever it makes. */
#ifndef XO_GENERATOR_H
#define XO_GENERATOR_H

#include "certificate.h"

/* Makes a game won on move t, or a refutation. `seed` is NULL for the plain construction. Fails
 * only past a limit or out of memory, and then leaves the certificate empty. */
bool xo_generate(xo_question question, const uint64_t *seed, xo_certificate *certificate,
                 xo_report *report);

#endif
