#include "position_set.h"

#include <stdlib.h>

#include "random.h"

xo_position_key xo_key_toggled(xo_position_key key, int cell)
{
    xo_random random = {(uint64_t)cell};
    key.low ^= xo_random_next(&random);
    key.high ^= xo_random_next(&random);
    return key;
}

static bool is_taken(xo_position_key slot)
{
    return slot.low || slot.high;
}

/* The one that holds the key, or else the one that would. */
static xo_position_key *slot_for(const xo_position_set *set, xo_position_key key)
{
    size_t at = (size_t)(key.low & (set->room - 1));
    while (is_taken(set->slots[at]) &&
           (set->slots[at].low != key.low || set->slots[at].high != key.high))
        at = (at + 1) & (set->room - 1);
    return &set->slots[at];
}

bool xo_position_set_has(const xo_position_set *set, xo_position_key key)
{
    return set->count > 0 && is_taken(*slot_for(set, key));
}

static bool grow(xo_position_set *set)
{
    xo_position_set grown = {NULL, set->room ? 2 * set->room : 64, set->count};
    grown.slots = calloc(grown.room, sizeof *grown.slots);
    if (!grown.slots)
        return false;
    for (size_t i = 0; i < set->room; i++)
        if (is_taken(set->slots[i]))
            *slot_for(&grown, set->slots[i]) = set->slots[i];
    free(set->slots);
    *set = grown;
    return true;
}

bool xo_position_set_add(xo_position_set *set, xo_position_key key)
{
    if (2 * set->count >= set->room && !grow(set))
        return false;
    *slot_for(set, key) = key;
    set->count++;
    return true;
}

void xo_position_set_destroy(xo_position_set *set)
{
    free(set->slots);
    *set = (xo_position_set){0};
}
