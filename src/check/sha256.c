#include "sha256.h"

#include <string.h>

enum { ROUNDS = 64 };

/* The first 32 bits of the fractions of the cube roots of the first primes. */
static const uint32_t round_constants[ROUNDS] = {
    0x428a2f98, 0x71374491, 0xb5c0fbcf, 0xe9b5dba5, 0x3956c25b, 0x59f111f1, 0x923f82a4, 0xab1c5ed5,
    0xd807aa98, 0x12835b01, 0x243185be, 0x550c7dc3, 0x72be5d74, 0x80deb1fe, 0x9bdc06a7, 0xc19bf174,
    0xe49b69c1, 0xefbe4786, 0x0fc19dc6, 0x240ca1cc, 0x2de92c6f, 0x4a7484aa, 0x5cb0a9dc, 0x76f988da,
    0x983e5152, 0xa831c66d, 0xb00327c8, 0xbf597fc7, 0xc6e00bf3, 0xd5a79147, 0x06ca6351, 0x14292967,
    0x27b70a85, 0x2e1b2138, 0x4d2c6dfc, 0x53380d13, 0x650a7354, 0x766a0abb, 0x81c2c92e, 0x92722c85,
    0xa2bfe8a1, 0xa81a664b, 0xc24b8b70, 0xc76c51a3, 0xd192e819, 0xd6990624, 0xf40e3585, 0x106aa070,
    0x19a4c116, 0x1e376c08, 0x2748774c, 0x34b0bcb5, 0x391c0cb3, 0x4ed8aa4a, 0x5b9cca4f, 0x682e6ff3,
    0x748f82ee, 0x78a5636f, 0x84c87814, 0x8cc70208, 0x90befffa, 0xa4506ceb, 0xbef9a3f7, 0xc67178f2};

/* The same, of the square roots. */
xo_sha256 xo_sha256_start(void)
{
    return (xo_sha256){.state = {0x6a09e667, 0xbb67ae85, 0x3c6ef372, 0xa54ff53a, 0x510e527f,
                                 0x9b05688c, 0x1f83d9ab, 0x5be0cd19}};
}

static uint32_t rotated(uint32_t word, int by)
{
    return word >> by | word << (32 - by);
}

static void expand_block(const unsigned char *block, uint32_t *words)
{
    for (int i = 0; i < 16; i++, block += 4)
        words[i] = (uint32_t)block[0] << 24 | (uint32_t)block[1] << 16 | (uint32_t)block[2] << 8 |
                   block[3];
    for (int i = 16; i < ROUNDS; i++) {
        uint32_t early = words[i - 15], late = words[i - 2];
        words[i] = words[i - 16] + (rotated(early, 7) ^ rotated(early, 18) ^ early >> 3) +
                   words[i - 7] + (rotated(late, 17) ^ rotated(late, 19) ^ late >> 10);
    }
}

static void take_block(xo_sha256 *sum)
{
    uint32_t words[ROUNDS], *state = sum->state;
    expand_block(sum->block, words);
    uint32_t a = state[0], b = state[1], c = state[2], d = state[3];
    uint32_t e = state[4], f = state[5], g = state[6], h = state[7];
    for (int i = 0; i < ROUNDS; i++) {
        uint32_t first = h + (rotated(e, 6) ^ rotated(e, 11) ^ rotated(e, 25)) +
                         ((e & f) ^ (~e & g)) + round_constants[i] + words[i];
        uint32_t second =
            (rotated(a, 2) ^ rotated(a, 13) ^ rotated(a, 22)) + ((a & b) ^ (a & c) ^ (b & c));
        h = g;
        g = f;
        f = e;
        e = d + first;
        d = c;
        c = b;
        b = a;
        a = first + second;
    }
    const uint32_t mixed[] = {a, b, c, d, e, f, g, h};
    for (int i = 0; i < 8; i++)
        state[i] += mixed[i];
}

void xo_sha256_add(xo_sha256 *sum, const char *bytes, size_t length)
{
    while (length > 0) {
        size_t used = (size_t)(sum->length % XO_SHA256_BLOCK), room = XO_SHA256_BLOCK - used;
        size_t size = length < room ? length : room;
        memcpy(sum->block + used, bytes, size);
        sum->length += size;
        bytes += size;
        length -= size;
        if (size == room)
            take_block(sum);
    }
}

xo_digest xo_sha256_digest(xo_sha256 sum)
{
    static const char padding[XO_SHA256_BLOCK] = "\x80";
    unsigned char bits[8];
    for (int i = 0; i < 8; i++)
        bits[i] = (unsigned char)(sum.length * 8 >> (56 - 8 * i));
    xo_sha256_add(&sum, padding,
                  XO_SHA256_BLOCK - (size_t)((sum.length + sizeof bits) % XO_SHA256_BLOCK));
    xo_sha256_add(&sum, (const char *)bits, sizeof bits);
    xo_digest digest = {""};
    for (int i = 0; i < XO_DIGEST_LENGTH; i++)
        digest.text[i] = "0123456789abcdef"[sum.state[i / 8] >> (28 - 4 * (i % 8)) & 15];
    return digest;
}
