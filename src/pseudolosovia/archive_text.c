#include "archive_text.h"

/* Writes at most four bytes. Nothing branches, since verdicts come in no order. */
static inline char *write_verdict(char *at, bool known, int verdict)
{
    int size = verdict < 0 ? -verdict : verdict;
    *at = '-';
    at += known & (verdict < 0);
    *at = (char)('0' + size / 10);
    at += known & (size > 9);
    at[0] = (char)('?' + known * ('0' + size % 10 - '?'));
    at[1] = ' ';
    return at + 2;
}

void xo_put_verdicts(xo_buffer *out, const xo_lookup *lookups, size_t count)
{
    char *at = xo_buffer_reserve(out, 4 * count);
    if (!at)
        return;
    for (size_t i = 0; i < count; i++)
        at = write_verdict(at, lookups[i].known, lookups[i].verdict);
    xo_buffer_commit(out, at);
}

void xo_end_verdicts(xo_buffer *out)
{
    if (out->length > 0 && out->data[out->length - 1] == ' ')
        out->length--;
    xo_put_char(out, '\n');
}

static void put_archive_match(xo_buffer *out, const xo_match *match, const int8_t *verdicts,
                              size_t first)
{
    const xo_strategy *x = &match->players[0], *o = &match->players[1];
    xo_putf(out, "%d %d %d %d %d %d %d\n", x->x, x->a, x->c, o->x, o->a, o->c, (int)match->games);
    char *at = xo_buffer_reserve(out, 4 * (size_t)match->games);
    if (!at)
        return;
    for (uint32_t game = 0; game < match->games; game++)
        at = write_verdict(at, true, verdicts[first + game]);
    xo_buffer_commit(out, at);
    xo_end_verdicts(out);
}

void xo_put_archive(xo_buffer *out, const xo_archive *archive)
{
    xo_putf(out, "%d %d %d\n%zu\n", archive->rows, archive->cols, archive->max_verdict,
            archive->match_count);
    for (size_t i = 0, played = 0; i < archive->match_count; played += archive->matches[i++].games)
        put_archive_match(out, &archive->matches[i], archive->verdicts, played);
    xo_putf(out, "%zu\n", archive->lookup_count);
    for (size_t i = 0; i < archive->lookup_count; i++) {
        xo_put(out, xo_spell_bits(archive->lookups[i].board, archive->rows * archive->cols).text);
        xo_put_char(out, '\n');
    }
}
