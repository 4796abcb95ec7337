/* SHA-256, as in FIPS 180-4. */
#ifndef XO_SHA256_H
#define XO_SHA256_H

#include <stddef.h>
#include <stdint.h>

enum { XO_SHA256_BLOCK = 64, XO_DIGEST_LENGTH = 64 };

typedef struct {
    uint32_t state[8];
    uint64_t length; /* of the text so far, in bytes */
    unsigned char block[XO_SHA256_BLOCK];
} xo_sha256;

typedef struct {
    char text[XO_DIGEST_LENGTH + 1]; /* lower-case hexadecimal */
} xo_digest;

xo_sha256 xo_sha256_start(void);
void xo_sha256_add(xo_sha256 *sum, const char *bytes, size_t length);
xo_digest xo_sha256_digest(xo_sha256 sum);

#endif
