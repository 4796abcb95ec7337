/* A set of positions, each known by 128 random bits. */
#ifndef XO_POSITION_SET_H
#define XO_POSITION_SET_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

typedef struct {
    uint64_t low, high;
} xo_position_key;

/* Starts zeroed. */
typedef struct {
    xo_position_key *slots;
    size_t room, count;
} xo_position_set;

/* The key of the position that differs in whether this cell has its stone. */
xo_position_key xo_key_toggled(xo_position_key key, int cell);

/* A key that is all zeros is never in the set. Adding is false if memory runs out. */
bool xo_position_set_has(const xo_position_set *set, xo_position_key key);
bool xo_position_set_add(xo_position_set *set, xo_position_key key);

/* Leaves it empty, and fit for use. */
void xo_position_set_destroy(xo_position_set *set);

#endif
