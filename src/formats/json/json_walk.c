#include "json_walk.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static xo_excerpt excerpt(const char *text)
{
    return xo_excerpt_of(text, strlen(text));
}

bool xo_walk_blame(xo_walk *walk, const cJSON *item)
{
    walk->culprit = item;
    return false;
}

static bool blame_key(xo_walk *walk, const cJSON *member)
{
    walk->blame_key = true;
    return xo_walk_blame(walk, member);
}

static void add_description(xo_report *report, const cJSON *item)
{
    if (cJSON_IsString(item)) {
        xo_report_add(report, "\"%s\"", excerpt(item->valuestring).text);
    } else if (cJSON_IsNumber(item)) {
        xo_report_add(report, "%d", item->valueint);
    } else if (cJSON_IsArray(item)) {
        int count = cJSON_GetArraySize(item);
        xo_report_add(report, "an array of %d item%s", count, xo_plural((size_t)count));
    } else if (cJSON_IsBool(item)) {
        xo_report_add(report, "%s", cJSON_IsTrue(item) ? "true" : "false");
    } else {
        xo_report_add(report, "%s", cJSON_IsObject(item) ? "an object" : "null");
    }
}

bool xo_walk_refuse(xo_walk *walk, xo_code code, const cJSON *item, const char *name,
                    const char *wanted)
{
    if (name)
        xo_fault(walk->report, code, "%s", name);
    else
        xo_fault(walk->report, code, "\"%s\"", excerpt(item->string).text);
    xo_report_add(walk->report, " must be %s, found ", wanted);
    add_description(walk->report, item);
    return xo_walk_blame(walk, item);
}

static bool duplicate_key(xo_walk *walk, const cJSON *member)
{
    xo_fault(walk->report, XO_DUPLICATE_KEY, "the key \"%s\" appears twice",
             excerpt(member->string).text);
    return blame_key(walk, member);
}

static bool unknown_key(xo_walk *walk, const cJSON *member, const char *name,
                        const char *const *keys)
{
    xo_fault(walk->report, XO_UNKNOWN_KEY, "%s has no key \"%s\"; its keys are", name,
             excerpt(member->string).text);
    for (size_t i = 0; keys[i]; i++)
        xo_report_add(walk->report, "%s %s", i ? "," : "", keys[i]);
    return blame_key(walk, member);
}

/* cJSON's own search calls strcmp for every member. */
const cJSON *xo_walk_member(const cJSON *object, const char *key)
{
    const cJSON *member = object->child;
    while (member && (member->string[0] != key[0] || strcmp(member->string, key) != 0))
        member = member->next;
    return member;
}

bool xo_walk_missing(xo_walk *walk, const cJSON *object, const char *name, const char *key)
{
    xo_fault(walk->report, XO_MISSING_KEY, "%s needs the key \"%s\"", name, key);
    return xo_walk_blame(walk, object);
}

bool xo_walk_members(xo_walk *walk, const cJSON *object, const char *name, const char *const *keys,
                     size_t required, const cJSON **found)
{
    if (!cJSON_IsObject(object))
        return xo_walk_refuse(walk, XO_WRONG_TYPE, object, name, "an object");
    for (size_t i = 0; keys[i]; i++)
        found[i] = NULL;
    const cJSON *member = NULL;
    cJSON_ArrayForEach (member, object) {
        int index = xo_name_index(keys, member->string);
        if (index < 0)
            return unknown_key(walk, member, name, keys);
        if (found[index])
            return duplicate_key(walk, member);
        found[index] = member;
    }
    for (size_t i = 0; i < required; i++)
        if (!found[i])
            return xo_walk_missing(walk, object, name, keys[i]);
    return true;
}

typedef struct {
    const cJSON *member;
    size_t position;
} placed_member;

static int compare_members(const void *left, const void *right)
{
    const placed_member *a = left, *b = right;
    int order = strcmp(a->member->string, b->member->string);
    return order ? order : (a->position > b->position) - (a->position < b->position);
}

/* By sorting, since an object may have two million keys. */
bool xo_walk_unique_keys(xo_walk *walk, const cJSON *object)
{
    if (!object->child || !object->child->next)
        return true;
    placed_member *sorted = malloc(((size_t)cJSON_GetArraySize(object) + 1) * sizeof *sorted);
    if (!sorted)
        return xo_out_of_memory(walk->report);
    size_t count = 0;
    const cJSON *member = NULL, *repeat = NULL;
    cJSON_ArrayForEach (member, object) {
        sorted[count] = (placed_member){member, count};
        count++;
    }
    qsort(sorted, count, sizeof *sorted, compare_members);
    for (size_t i = 1; i < count && !repeat; i++)
        if (strcmp(sorted[i - 1].member->string, sorted[i].member->string) == 0)
            repeat = sorted[i].member;
    free(sorted);
    return !repeat || duplicate_key(walk, repeat);
}

/* valueint is exact here: the scan let only plain 32-bit integers through. */
bool xo_walk_integer(xo_walk *walk, const cJSON *item, const char *name, int least, int most,
                     int *value)
{
    if (!cJSON_IsNumber(item))
        return xo_walk_refuse(walk, XO_WRONG_TYPE, item, name, "a whole number");
    *value = item->valueint;
    if (*value >= least && *value <= most)
        return true;
    char range[48];
    snprintf(range, sizeof range, "from %d to %d", least, most);
    return xo_walk_refuse(walk, *value < least ? XO_BAD_VALUE : XO_PAST_LIMIT, item, name, range);
}

bool xo_walk_choice(xo_walk *walk, const cJSON *item, xo_namer name_of, int *choice)
{
    *choice = cJSON_IsString(item) ? xo_choice_named(name_of, item->valuestring) : -1;
    if (*choice >= 0)
        return true;
    char wanted[128] = "";
    for (size_t i = 0, used = 0; name_of((int)i) && used < sizeof wanted; i++) {
        const char *joint = name_of((int)i + 1) ? ", " : " or ";
        used += (size_t)snprintf(wanted + used, sizeof wanted - used, "%s\"%s\"", i ? joint : "",
                                 name_of((int)i));
    }
    return xo_walk_refuse(walk, cJSON_IsString(item) ? XO_BAD_VALUE : XO_WRONG_TYPE, item, NULL,
                          wanted);
}

bool xo_walk_array(xo_walk *walk, const cJSON *item, size_t *count)
{
    if (!cJSON_IsArray(item))
        return xo_walk_refuse(walk, XO_WRONG_TYPE, item, NULL, "an array");
    *count = (size_t)cJSON_GetArraySize(item);
    return true;
}

/* Counts until it meets the culprit, and says whether it did. The scan has bounded the depth. */
static bool count_to_culprit(const xo_walk *walk, const cJSON *item, size_t *count)
{
    if (item == walk->culprit) {
        *count += item->string && !walk->blame_key;
        return true;
    }
    *count += item->string ? 2 : 1;
    for (const cJSON *child = item->child; child; child = child->next)
        if (count_to_culprit(walk, child, count))
            return true;
    return false;
}

size_t xo_walk_culprit_number(const xo_walk *walk, const cJSON *root)
{
    size_t count = 0;
    count_to_culprit(walk, root, &count);
    return count;
}
