/* SplitMix64: integer arithmetic only, so a seed gives the same numbers on every platform. Take one
 * number in each full expression, since C leaves the order of operands open. */
#ifndef XO_RANDOM_H
#define XO_RANDOM_H

#include <stdint.h>

typedef struct {
    uint64_t state; /* the seed, to begin with */
} xo_random;

static inline uint64_t xo_random_next(xo_random *random)
{
    uint64_t bits = random->state += UINT64_C(0x9E3779B97F4A7C15);
    bits = (bits ^ bits >> 30) * UINT64_C(0xBF58476D1CE4E5B9);
    bits = (bits ^ bits >> 27) * UINT64_C(0x94D049BB133111EB);
    return bits ^ bits >> 31;
}

/* From 0 to bound - 1, for a bound of 1 or more. */
static inline int xo_random_below(xo_random *random, int bound)
{
    return (int)((xo_random_next(random) >> 32) * (uint64_t)bound >> 32);
}

static inline int xo_random_between(xo_random *random, int least, int most)
{
    return least + xo_random_below(random, most - least + 1);
}

#endif
