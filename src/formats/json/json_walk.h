/* Strict access to a cJSON tree: exact keys, each at most once, and exact types. A fault remembers
 * its item, so that the reader can find its line and column. */
#ifndef XO_JSON_WALK_H
#define XO_JSON_WALK_H

#include <cjson/cJSON.h>

#include "json_lists.h"
#include "names.h"
#include "report.h"

typedef struct {
    xo_report *report;
    xo_json_lists *lists; /* those that the tree has as empty ones */
    const cJSON *culprit; /* NULL if the fault has no place */
    bool blame_key;       /* the fault is in the culprit's key, not its value */
} xo_walk;

/* The first member of an object that has this key, or NULL. */
const cJSON *xo_walk_member(const cJSON *object, const char *key);

/* Each returns false after a fault. `name` says what the item is, for the message; NULL stands for
 * the item's key. */

bool xo_walk_blame(xo_walk *walk, const cJSON *item);

/* "NAME must be WANTED, found ..." */
bool xo_walk_refuse(xo_walk *walk, xo_code code, const cJSON *item, const char *name,
                    const char *wanted);

/* Sets found[i] to the member named keys[i]. `keys` ends in NULL, and its first `required` keys
 * must be present. `name` may not be NULL. */
bool xo_walk_members(xo_walk *walk, const cJSON *object, const char *name, const char *const *keys,
                     size_t required, const cJSON **found);
bool xo_walk_missing(xo_walk *walk, const cJSON *object, const char *name, const char *key);
bool xo_walk_unique_keys(xo_walk *walk, const cJSON *object);

bool xo_walk_integer(xo_walk *walk, const cJSON *item, const char *name, int least, int most,
                     int *value);
bool xo_walk_choice(xo_walk *walk, const cJSON *item, xo_namer name_of, int *choice);
bool xo_walk_array(xo_walk *walk, const cJSON *item, size_t *count);

/* The culprit's number among the keys and values under `root`, as xo_json_locate counts them. */
size_t xo_walk_culprit_number(const xo_walk *walk, const cJSON *root);

#endif
