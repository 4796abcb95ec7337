#include "json_decode.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "json_decode_pseudolosovia.h"

/* The keys of games and refutations begin alike. */
enum { KEY_FORMAT, KEY_KIND, KEY_ROWS, KEY_COLS, KEY_K, KEY_T, KEY_OWN };

static bool decode_question(xo_walk *walk, const cJSON *const *found, xo_question *out)
{
    return xo_walk_integer(walk, found[KEY_ROWS], NULL, 1, XO_MAX_SIDE, &out->rows) &&
           xo_walk_integer(walk, found[KEY_COLS], NULL, 1, XO_MAX_SIDE, &out->cols) &&
           xo_walk_integer(walk, found[KEY_K], NULL, XO_MIN_K, XO_MAX_K, &out->k) &&
           xo_walk_integer(walk, found[KEY_T], NULL, 0, XO_MAX_T, &out->t);
}

static bool refuse_cell(xo_walk *walk, const cJSON *pair, const char *noun, size_t number)
{
    char name[48];
    const cJSON *part = NULL;
    if (cJSON_IsArray(pair) && pair->child && cJSON_GetArraySize(pair) == 2)
        part = cJSON_IsNumber(pair->child) ? pair->child->next : pair->child;
    snprintf(name, sizeof name, "%s%s %zu", part ? "each part of " : "", noun, number);
    return xo_walk_refuse(walk, XO_WRONG_TYPE, part ? part : pair, name,
                          part ? "a whole number" : "[row, column]");
}

/* Whether a cell is on the board is for the verifier to say. */
static bool decode_cells(xo_walk *walk, const cJSON *list, const char *noun, xo_cell **cells,
                         size_t *count)
{
    size_t size = 0;
    if (!xo_walk_array(walk, list, &size))
        return false;
    if (walk->lists->cells_key && strcmp(walk->lists->cells_key, list->string) == 0) {
        *cells = walk->lists->cells;
        *count = walk->lists->cell_count;
        walk->lists->cells = NULL;
        return true;
    }
    *cells = malloc((size + 1) * sizeof **cells);
    if (!*cells)
        return xo_out_of_memory(walk->report);
    const cJSON *pair = NULL;
    cJSON_ArrayForEach (pair, list) {
        const cJSON *row = pair->type == cJSON_Array ? pair->child : NULL;
        const cJSON *col = row ? row->next : NULL;
        if (!col || col->next || row->type != cJSON_Number || col->type != cJSON_Number)
            return refuse_cell(walk, pair, noun, *count + 1);
        (*cells)[(*count)++] = (xo_cell){row->valueint, col->valueint};
    }
    return true;
}

static bool refuse_row(xo_walk *walk, const cJSON *row, size_t number, size_t cols)
{
    char name[48], wanted[64];
    snprintf(name, sizeof name, "row %zu of \"board\"", number);
    snprintf(wanted, sizeof wanted, "a string of %zu of X, O and '.'", cols);
    return xo_walk_refuse(walk, cJSON_IsString(row) ? XO_BAD_VALUE : XO_WRONG_TYPE, row, name,
                          wanted);
}

static bool decode_board(xo_walk *walk, const cJSON *board, xo_game *out)
{
    size_t rows = 0, done = 0, cols = (size_t)out->cols;
    if (!xo_walk_array(walk, board, &rows))
        return false;
    if (walk->lists->rows == (size_t)out->rows &&
        walk->lists->board.length == walk->lists->rows * cols) {
        out->board = walk->lists->board.data;
        walk->lists->board.data = NULL;
        return true;
    }
    if (rows != (size_t)out->rows) {
        xo_fault(walk->report, XO_BAD_VALUE, "\"board\" has %zu row%s, but \"rows\" is %d", rows,
                 xo_plural(rows), out->rows);
        return xo_walk_blame(walk, board);
    }
    out->board = malloc(xo_cell_count(out->rows, out->cols));
    if (!out->board)
        return xo_out_of_memory(walk->report);
    const cJSON *row = NULL;
    cJSON_ArrayForEach (row, board) {
        if (!cJSON_IsString(row) || strspn(row->valuestring, "XO.") != cols ||
            row->valuestring[cols] != '\0')
            return refuse_row(walk, row, done + 1, cols);
        memcpy(out->board + done++ * cols, row->valuestring, cols);
    }
    return true;
}

static bool decode_game(xo_walk *walk, const cJSON *root, xo_game *out)
{
    static const char *const keys[] = {"format", "kind",  "rows", "cols",    "k",    "t", "result",
                                       "board",  "moves", "rule", "gravity", "meta", NULL};
    enum { RESULT = KEY_OWN, BOARD, MOVES, RULE, GRAVITY };
    const cJSON *found[XO_COUNT(keys)];
    xo_question q = {0};
    int result = 0, rule = XO_FREESTYLE;
    if (!xo_walk_members(walk, root, "a game", keys, RULE, found) ||
        !decode_question(walk, found, &q) ||
        !xo_walk_choice(walk, found[RESULT], xo_result_name, &result) ||
        (found[RULE] && !xo_walk_choice(walk, found[RULE], xo_rule_name, &rule)))
        return false;
    if (!xo_rule_fits_k((xo_rule_id)rule, q.k, walk->report))
        return xo_walk_blame(walk, found[RULE]);
    if (found[GRAVITY] && !cJSON_IsBool(found[GRAVITY]))
        return xo_walk_refuse(walk, XO_WRONG_TYPE, found[GRAVITY], NULL, "true or false");
    *out = (xo_game){q.rows,
                     q.cols,
                     q.k,
                     q.t,
                     (xo_rule_id)rule,
                     cJSON_IsTrue(found[GRAVITY]) != 0,
                     .result = (xo_result)result};
    return decode_board(walk, found[BOARD], out) &&
           decode_cells(walk, found[MOVES], "move", &out->moves, &out->move_count);
}

/* A refutation of a win has no result, since T says whose it would be. */
static const char *refuted_result_name(int choice)
{
    return choice == 0 ? xo_result_name(XO_DRAW) : NULL;
}

static bool decode_refutation(xo_walk *walk, const cJSON *root, xo_refutation *out)
{
    static const char *const keys[] = {"format", "kind",   "rows",   "cols", "k", "t",
                                       "reason", "blocks", "result", "meta", NULL};
    enum { REASON = KEY_OWN, BLOCKS, RESULT };
    const cJSON *found[XO_COUNT(keys)];
    xo_question q = {0};
    int reason = 0, result = 0;
    if (!xo_walk_members(walk, root, "a refutation", keys, BLOCKS, found) ||
        !decode_question(walk, found, &q) ||
        !xo_walk_choice(walk, found[REASON], xo_reason_name, &reason) ||
        (found[RESULT] && !xo_walk_choice(walk, found[RESULT], refuted_result_name, &result)))
        return false;
    *out = (xo_refutation){
        q.rows, q.cols, q.k, q.t, .reason = (xo_reason)reason, .draw = found[RESULT] != NULL};
    if (!found[BLOCKS])
        return reason != XO_COVER || xo_walk_missing(walk, root, "a cover", "blocks");
    if (!decode_cells(walk, found[BLOCKS], "block", &out->blocks, &out->block_count))
        return false;
    /* Blocks that nothing checks would look proved. */
    return reason == XO_COVER || out->block_count == 0 ||
           xo_walk_refuse(walk, XO_BAD_VALUE, found[BLOCKS], NULL,
                          "left out unless the reason is \"cover\"");
}

static bool decode_meta(xo_walk *walk, const cJSON *meta, xo_certificate *out)
{
    if (!cJSON_IsObject(meta))
        return xo_walk_refuse(walk, XO_WRONG_TYPE, meta, NULL, "an object of strings");
    if (!xo_walk_unique_keys(walk, meta))
        return false;
    const cJSON *entry = NULL;
    cJSON_ArrayForEach (entry, meta) {
        if (!cJSON_IsString(entry))
            return xo_walk_refuse(walk, XO_WRONG_TYPE, entry, NULL, "a string");
        if (!xo_meta_add(out, entry->string, entry->valuestring))
            return xo_out_of_memory(walk->report);
    }
    return true;
}

/* The format and the kind come first, since they decide which other keys there are. If one of them
 * appears twice, xo_walk_members finds that later. */
static bool decode_kind(xo_walk *walk, const cJSON *root, xo_kind *kind)
{
    const cJSON *format = xo_walk_member(root, "format");
    const cJSON *name = xo_walk_member(root, "kind");
    if (!format)
        return xo_walk_missing(walk, root, "a certificate", "format");
    if (!cJSON_IsString(format) || strcmp(format->valuestring, XO_FORMAT) != 0)
        return xo_walk_refuse(walk, cJSON_IsString(format) ? XO_UNSUPPORTED : XO_WRONG_TYPE, format,
                              NULL, "\"" XO_FORMAT "\"");
    if (!name)
        return xo_walk_missing(walk, root, "a certificate", "kind");
    int choice = 0;
    if (!xo_walk_choice(walk, name, xo_kind_name, &choice))
        return false;
    *kind = (xo_kind)choice;
    return true;
}

static bool decode_claim(xo_walk *walk, const cJSON *root, xo_claim *claim)
{
    switch (claim->kind) {
    case XO_GAME:
        return decode_game(walk, root, &claim->game);
    case XO_REFUTATION:
        return decode_refutation(walk, root, &claim->refutation);
    case XO_MATCHES:
        return xo_decode_matches(walk, root, &claim->archive);
    }
    return xo_fault(walk->report, XO_INTERNAL_ERROR, "this kind has no decoder");
}

bool xo_decode_certificate(xo_walk *walk, const cJSON *root, xo_certificate *certificate)
{
    if (!decode_kind(walk, root, &certificate->claim.kind) ||
        !decode_claim(walk, root, &certificate->claim))
        return false;
    const cJSON *meta = xo_walk_member(root, "meta");
    return !meta || decode_meta(walk, meta, certificate);
}
