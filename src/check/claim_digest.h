/* The digest of a well-formed claim. Baselines hold it, so the text that it sums never changes:
 * docs/ci.md defines it. */
#ifndef XO_CLAIM_DIGEST_H
#define XO_CLAIM_DIGEST_H

#include "certificate.h"
#include "sha256.h"

xo_digest xo_claim_digest(const xo_certificate *certificate);

#endif
