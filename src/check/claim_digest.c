/* The text is JSON with sorted keys. It goes straight into the sum, and shares nothing with the
 * writer of certificates, whose layout is free to change. */
#include "claim_digest.h"

#include <string.h>

#include "records/record.h"

static void add(xo_sha256 *sum, const char *text)
{
    xo_sha256_add(sum, text, strlen(text));
}

static void add_string(xo_sha256 *sum, const char *before, const char *text)
{
    add(sum, before);
    add(sum, "\"");
    add(sum, text);
    add(sum, "\"");
}

static void add_number(xo_sha256 *sum, const char *before, long number)
{
    char digits[XO_NUMBER_ROOM];
    add(sum, before);
    xo_sha256_add(sum, digits, (size_t)(xo_spell_number(digits, number) - digits));
}

static void add_cells(xo_sha256 *sum, const char *before, const xo_cell *cells, size_t count)
{
    add(sum, before);
    add(sum, "[");
    for (size_t i = 0; i < count; i++) {
        add_number(sum, i ? "],[" : "[", cells[i].row);
        add_number(sum, ",", cells[i].col);
    }
    add(sum, count ? "]]" : "]");
}

static void add_board(xo_sha256 *sum, const xo_game *game)
{
    for (int row = 0; row < game->rows; row++) {
        add(sum, row ? "\",\"" : "\"board\":[\"");
        xo_sha256_add(sum, game->board + xo_cell_count(row, game->cols), (size_t)game->cols);
    }
    add(sum, "\"],");
}

/* NULL for a record that states none. A record's own field may hold the replay's result by now. */
static const char *claimed_result(const xo_certificate *certificate)
{
    if (!certificate->claim.game.is_record)
        return xo_result_name((int)certificate->claim.game.result);
    xo_result stated = xo_stated_result(xo_meta_find(certificate, "result"));
    return stated == XO_UNFINISHED ? xo_meta_find(certificate, "psq_winner")
                                   : xo_result_name((int)stated);
}

static void add_game(xo_sha256 *sum, const xo_certificate *certificate)
{
    const xo_game *game = &certificate->claim.game;
    const char *result = claimed_result(certificate);
    if (!game->is_record)
        add_board(sum, game);
    add_number(sum, "\"cols\":", game->cols);
    add(sum, game->gravity ? ",\"gravity\":true" : "");
    add_number(sum, ",\"k\":", game->k);
    add_cells(sum, ",\"kind\":\"game\",\"moves\":", game->moves, game->move_count);
    if (result)
        add_string(sum, ",\"result\":", result);
    add_number(sum, ",\"rows\":", game->rows);
    if (game->is_record && xo_is_either_caro(certificate))
        add_string(sum, ",\"rule\":", "either-caro");
    else if (!xo_is_default_rule(game->rule))
        add_string(sum, ",\"rule\":", xo_rule_name((int)game->rule));
    add_number(sum, ",\"t\":", game->t);
}

/* Only what was read, so that it doesn't change with the order that is found. */
static void add_unordered(xo_sha256 *sum, const xo_certificate *certificate)
{
    const xo_game *game = &certificate->claim.game;
    add_board(sum, game);
    add_number(sum, "\"cols\":", game->cols);
    add(sum, game->gravity ? ",\"gravity\":true" : "");
    add_number(sum, ",\"k\":", game->k);
    add(sum, ",\"kind\":\"board\"");
    if (certificate->board.has_last) {
        add_number(sum, ",\"last\":[", certificate->board.last.row);
        add_number(sum, ",", certificate->board.last.col);
        add(sum, "]");
    }
    add_number(sum, ",\"rows\":", game->rows);
    if (!xo_is_default_rule(game->rule))
        add_string(sum, ",\"rule\":", xo_rule_name((int)game->rule));
}

static void add_refutation(xo_sha256 *sum, const xo_refutation *refutation)
{
    if (refutation->block_count > 0) {
        add_cells(sum, "\"blocks\":", refutation->blocks, refutation->block_count);
        add(sum, ",");
    }
    add_number(sum, "\"cols\":", refutation->cols);
    add_number(sum, ",\"k\":", refutation->k);
    add_string(sum,
               ",\"kind\":\"refutation\",\"reason\":", xo_reason_name((int)refutation->reason));
    add(sum, refutation->draw ? ",\"result\":\"draw\"" : "");
    add_number(sum, ",\"rows\":", refutation->rows);
    add_number(sum, ",\"t\":", refutation->t);
}

static void add_lookup(xo_sha256 *sum, const xo_lookup *lookup, int cells)
{
    add_string(sum, "{\"board\":", xo_spell_bits(lookup->board, cells).text);
    if (lookup->known) {
        add_number(sum, ",\"game\":", lookup->game);
        add_number(sum, ",\"match\":", lookup->match);
        add_number(sum, ",\"shift\":[", lookup->down);
        add_number(sum, ",", lookup->right);
        add_number(sum, "],\"verdict\":", lookup->verdict);
    }
    add(sum, lookup->known ? "}" : ",\"verdict\":null}");
}

static void add_strategy(xo_sha256 *sum, const char *before, xo_strategy strategy)
{
    add_number(sum, before, strategy.x);
    add_number(sum, ",", strategy.a);
    add_number(sum, ",", strategy.c);
}

static void add_match(xo_sha256 *sum, const xo_match *match, const int8_t *verdicts)
{
    add_strategy(sum, "{\"o\":[", match->players[1]);
    add(sum, "],\"verdicts\":[");
    for (uint32_t game = 0; game < match->games; game++)
        add_number(sum, game ? "," : "", verdicts[game]);
    add_strategy(sum, "],\"x\":[", match->players[0]);
    add(sum, "]}");
}

static void add_matches(xo_sha256 *sum, const xo_archive *archive)
{
    add_number(sum, "\"cols\":", archive->cols);
    add(sum, ",\"kind\":\"matches\",\"lookups\":[");
    for (size_t i = 0; i < archive->lookup_count; i++) {
        add(sum, i ? "," : "");
        add_lookup(sum, &archive->lookups[i], archive->rows * archive->cols);
    }
    add(sum, "],\"matches\":[");
    for (size_t i = 0, played = 0; i < archive->match_count;
         played += archive->matches[i++].games) {
        add(sum, i ? "," : "");
        add_match(sum, &archive->matches[i], archive->verdicts + played);
    }
    add_number(sum, "],\"max_verdict\":", archive->max_verdict);
    add_number(sum, ",\"rows\":", archive->rows);
}

xo_digest xo_claim_digest(const xo_certificate *certificate)
{
    const xo_claim *claim = &certificate->claim;
    xo_sha256 sum = xo_sha256_start();
    add(&sum, "{");
    switch (claim->kind) {
    case XO_GAME:
        if (certificate->board.is_board)
            add_unordered(&sum, certificate);
        else
            add_game(&sum, certificate);
        break;
    case XO_REFUTATION:
        add_refutation(&sum, &claim->refutation);
        break;
    case XO_MATCHES:
        add_matches(&sum, &claim->archive);
        break;
    }
    add(&sum, "}");
    return xo_sha256_digest(sum);
}
