#include "json_decode_pseudolosovia.h"

#include <stdlib.h>
#include <string.h>

static bool decode_tuple(xo_walk *walk, const cJSON *list, const char *shape, int size, int least,
                         int most, int *values)
{
    if (!cJSON_IsArray(list) || cJSON_GetArraySize(list) != size)
        return xo_walk_refuse(walk, XO_WRONG_TYPE, list, NULL, shape);
    const cJSON *item = NULL;
    cJSON_ArrayForEach (item, list)
        if (!xo_walk_integer(walk, item, "each number here", least, most, values++))
            return false;
    return true;
}

static bool decode_match(xo_walk *walk, const cJSON *item, xo_archive *out)
{
    static const char *const keys[] = {"x", "o", "verdicts", NULL};
    const cJSON *found[XO_COUNT(keys)], *verdict = NULL;
    xo_match *match = &out->matches[out->match_count++];
    size_t games = 0;
    if (!xo_walk_members(walk, item, "a match", keys, 3, found))
        return false;
    for (int player = 0; player < 2; player++) {
        int parts[3] = {0};
        if (!decode_tuple(walk, found[player], "[x, a, c]", 3, 0, out->rows * out->cols - 1, parts))
            return false;
        match->players[player] =
            (xo_strategy){(uint8_t)parts[0], (uint8_t)parts[1], (uint8_t)parts[2]};
    }
    if (!xo_walk_array(walk, found[2], &games))
        return false;
    match->games = (uint32_t)games;
    cJSON_ArrayForEach (verdict, found[2]) {
        int value = 0;
        if (!xo_walk_integer(walk, verdict, "a verdict", -out->max_verdict, out->max_verdict,
                             &value))
            return false;
        out->verdicts[out->game_count++] = (int8_t)value;
    }
    return true;
}

static bool decode_bits(xo_walk *walk, const cJSON *item, int cells, xo_bits *board)
{
    const char *text = cJSON_IsString(item) ? item->valuestring : "";
    bool whole = strspn(text, "XO") == (size_t)cells && text[cells] == '\0';
    int crosses = 0;
    for (int cell = 0; whole && cell < cells; cell++) {
        *board |= (xo_bits)(text[cell] == 'X') << cell;
        crosses += text[cell] == 'X';
    }
    return (whole && xo_is_balanced(crosses, cells)) ||
           xo_walk_refuse(walk, cJSON_IsString(item) ? XO_BAD_VALUE : XO_WRONG_TYPE, item, NULL,
                          "an X or O for each cell, in counts that differ by at most one");
}

/* A shift that fits no board stays one that fits no board, for the verifier to reject. */
static int8_t narrow_shift(int shift)
{
    return (int8_t)(shift < 0 || shift >= XO_MAX_CELLS ? -1 : shift);
}

static bool decode_lookup(xo_walk *walk, const cJSON *item, int cells, xo_lookup *lookup)
{
    static const char *const keys[] = {"board", "verdict", "match", "game", "shift", NULL};
    static const char *const unknown_keys[] = {"board", "verdict", NULL};
    enum { BOARD, VERDICT, MATCH, GAME, SHIFT, ALL };
    const cJSON *found[XO_COUNT(keys)];
    if (cJSON_IsNull(cJSON_GetObjectItemCaseSensitive(item, "verdict")))
        return xo_walk_members(walk, item, "a lookup with a null verdict", unknown_keys, 2,
                               found) &&
               decode_bits(walk, found[BOARD], cells, &lookup->board);
    int verdict = 0, match = 0, game = 0, shift[2] = {0};
    if (!xo_walk_members(walk, item, "a lookup", keys, ALL, found) ||
        !decode_bits(walk, found[BOARD], cells, &lookup->board) ||
        !xo_walk_integer(walk, found[VERDICT], NULL, -XO_MAX_VERDICT, XO_MAX_VERDICT, &verdict) ||
        !xo_walk_integer(walk, found[MATCH], NULL, INT32_MIN, INT32_MAX, &match) ||
        !xo_walk_integer(walk, found[GAME], NULL, INT32_MIN, INT32_MAX, &game) ||
        !decode_tuple(walk, found[SHIFT], "[down, right]", 2, INT32_MIN, INT32_MAX, shift))
        return false;
    *lookup = (xo_lookup){
        lookup->board, true, (int8_t)verdict, narrow_shift(shift[0]), narrow_shift(shift[1]),
        match,         game};
    return true;
}

static bool allocate_lists(xo_walk *walk, const cJSON *matches, const cJSON *lookups,
                           xo_archive *out)
{
    size_t match_count = 0, lookup_count = 0, games = 0;
    if (!xo_walk_array(walk, matches, &match_count) || !xo_walk_array(walk, lookups, &lookup_count))
        return false;
    const cJSON *match = NULL;
    cJSON_ArrayForEach (match, matches)
        games += (size_t)cJSON_GetArraySize(cJSON_GetObjectItemCaseSensitive(match, "verdicts"));
    out->matches = calloc(match_count + 1, sizeof *out->matches);
    out->verdicts = calloc(games + 1, sizeof *out->verdicts);
    out->lookups = calloc(lookup_count + 1, sizeof *out->lookups);
    return (out->matches && out->verdicts && out->lookups) || xo_out_of_memory(walk->report);
}

bool xo_decode_matches(xo_walk *walk, const cJSON *root, xo_archive *out)
{
    static const char *const keys[] = {"format",  "kind",    "rows", "cols", "max_verdict",
                                       "matches", "lookups", "meta", NULL};
    enum { ROWS = 2, COLS, MAX_VERDICT, MATCHES, LOOKUPS, META };
    const cJSON *found[XO_COUNT(keys)], *item = NULL;
    if (!xo_walk_members(walk, root, "a matches certificate", keys, META, found) ||
        !xo_walk_integer(walk, found[ROWS], NULL, 1, XO_MAX_CELLS, &out->rows) ||
        !xo_walk_integer(walk, found[COLS], "\"cols\", for at most 24 cells,", 1,
                         XO_MAX_CELLS / out->rows, &out->cols) ||
        !xo_walk_integer(walk, found[MAX_VERDICT], NULL, 0, XO_MAX_VERDICT, &out->max_verdict) ||
        !allocate_lists(walk, found[MATCHES], found[LOOKUPS], out))
        return false;
    cJSON_ArrayForEach (item, found[MATCHES])
        if (!decode_match(walk, item, out))
            return false;
    cJSON_ArrayForEach (item, found[LOOKUPS])
        if (!decode_lookup(walk, item, out->rows * out->cols, &out->lookups[out->lookup_count++]))
            return false;
    return true;
}
