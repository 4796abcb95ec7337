/* The verifier: a certificate in, a verdict out. No I/O and no state. */
#ifndef XO_VERIFIER_H
#define XO_VERIFIER_H

#include "certificate.h"

/* True only if the claim holds. Either way, the report says what was proved or why not. */
bool xo_verify(const xo_certificate *certificate, xo_report *report);

#endif
