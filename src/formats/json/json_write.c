#include "json_write.h"

#include <string.h>

#include "escape.h"
#include "json_scan.h"

void xo_put_cells(xo_buffer *out, const char *key, const xo_cell *cells, size_t count)
{
    xo_putf(out, ",\"%s\":[", key);
    char *at;
    for (size_t i = 0;
         i < count &&
         (at = xo_buffer_reserve(out, 2 * (size_t)XO_NUMBER_ROOM + strlen(",[,]"))) != NULL;
         i++) {
        if (i > 0)
            *at++ = ',';
        *at++ = '[';
        at = xo_spell_number(at, cells[i].row);
        *at++ = ',';
        at = xo_spell_number(at, cells[i].col);
        *at++ = ']';
        xo_buffer_commit(out, at);
    }
    xo_put_char(out, ']');
}

/* A record has no board of its own, and gets the one that its moves leave. */
static void put_board(xo_buffer *out, const xo_game *game)
{
    size_t cols = (size_t)game->cols, first = out->length + 1, stride = cols + strlen("\",\"");
    for (size_t row = 0; row < (size_t)game->rows; row++) {
        xo_put(out, row ? ",\"" : "\"");
        if (game->is_record)
            xo_put_repeated(out, '.', cols);
        else
            xo_put_bytes(out, game->board + row * cols, cols);
        xo_put_char(out, '"');
    }
    for (size_t i = 0; game->is_record && !out->failed && i < game->move_count; i++) {
        xo_cell cell = game->moves[i];
        if (cell.row >= 1 && cell.row <= game->rows && cell.col >= 1 && cell.col <= game->cols)
            out->data[first + xo_cell_index(cell, (int)stride)] = xo_mover((int)i + 1);
    }
}

static void put_game(xo_buffer *out, const xo_game *game)
{
    xo_putf(out, ",\"k\":%d,\"t\":%d", game->k, game->t);
    if (!xo_is_default_rule(game->rule))
        xo_putf(out, ",\"rule\":\"%s\"", xo_rule_name((int)game->rule));
    if (game->gravity)
        xo_put(out, ",\"gravity\":true");
    xo_putf(out, ",\"result\":\"%s\",\"board\":[", xo_result_name((int)game->result));
    put_board(out, game);
    xo_put_char(out, ']');
    xo_put_cells(out, "moves", game->moves, game->move_count);
}

static void put_refutation(xo_buffer *out, const xo_refutation *refutation)
{
    xo_putf(out, ",\"k\":%d,\"t\":%d", refutation->k, refutation->t);
    if (refutation->draw)
        xo_putf(out, ",\"result\":\"%s\"", xo_result_name(XO_DRAW));
    xo_putf(out, ",\"reason\":\"%s\"", xo_reason_name((int)refutation->reason));
    if (refutation->reason == XO_COVER)
        xo_put_cells(out, "blocks", refutation->blocks, refutation->block_count);
}

static void put_match(xo_buffer *out, const xo_archive *archive, size_t index, size_t played)
{
    const xo_match *match = &archive->matches[index];
    const xo_strategy *x = &match->players[0], *o = &match->players[1];
    xo_putf(out, "%s{\"x\":[%d,%d,%d],\"o\":[%d,%d,%d],\"verdicts\":[", index ? "," : "", x->x,
            x->a, x->c, o->x, o->a, o->c);
    for (uint32_t game = 0; game < match->games; game++) {
        xo_put(out, game ? "," : "");
        xo_put_number(out, archive->verdicts[played + game]);
    }
    xo_put(out, "]}");
}

static void put_matches(xo_buffer *out, const xo_archive *archive)
{
    xo_putf(out, ",\"max_verdict\":%d,\"matches\":[", archive->max_verdict);
    for (size_t i = 0, played = 0; i < archive->match_count; played += archive->matches[i++].games)
        put_match(out, archive, i, played);
    xo_put(out, "],\"lookups\":[");
    for (size_t i = 0; i < archive->lookup_count; i++) {
        const xo_lookup *lookup = &archive->lookups[i];
        xo_putf(out, "%s{\"board\":\"%s\",\"verdict\":", i ? "," : "",
                xo_spell_bits(lookup->board, archive->rows * archive->cols).text);
        if (lookup->known)
            xo_putf(out, "%d,\"match\":%d,\"game\":%d,\"shift\":[%d,%d]}", lookup->verdict,
                    lookup->match, lookup->game, lookup->down, lookup->right);
        else
            xo_put(out, "null}");
    }
    xo_put_char(out, ']');
}

static void put_meta(xo_buffer *out, const xo_certificate *certificate)
{
    for (size_t i = 0; i < certificate->meta_count; i++) {
        xo_put(out, i ? "," : ",\"meta\":{");
        xo_put_json_string(out, certificate->meta[i].key);
        xo_put_char(out, ':');
        xo_put_json_string(out, certificate->meta[i].value);
    }
    if (certificate->meta_count > 0)
        xo_put_char(out, '}');
}

void xo_put_certificate(xo_buffer *out, const xo_certificate *certificate)
{
    const xo_claim *claim = &certificate->claim;
    xo_question size = xo_question_of(claim);
    xo_putf(out, "{\"format\":\"" XO_FORMAT "\",\"kind\":\"%s\",\"rows\":%d,\"cols\":%d",
            xo_kind_name((int)claim->kind), size.rows, size.cols);
    switch (claim->kind) {
    case XO_GAME:
        put_game(out, &claim->game);
        break;
    case XO_REFUTATION:
        put_refutation(out, &claim->refutation);
        break;
    case XO_MATCHES:
        put_matches(out, &claim->archive);
        break;
    }
    put_meta(out, certificate);
    xo_put(out, "}\n");
}

bool xo_put_readable_certificate(xo_buffer *out, const xo_certificate *certificate,
                                 xo_report *report)
{
    size_t start = out->length;
    xo_put_certificate(out, certificate);
    if (out->failed)
        return xo_out_of_memory(report);
    xo_span source = {out->data + start, out->length - start};
    xo_input input;
    xo_input_init(&input, xo_span_source(&source));
    bool clean = xo_json_scan(&input, false, NULL, report).outcome == XO_SCAN_CLEAN;
    bool readable = xo_input_intact(&input, report) && clean;
    xo_input_destroy(&input);
    return readable;
}
