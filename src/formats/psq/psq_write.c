#include <string.h>

#include "escape.h"
#include "psq.h"

static bool reads_as_name(const char *line)
{
    return xo_psq_is_name(line, line + strlen(line)) &&
           strncmp(line, XO_PSQ_MARK, strlen(XO_PSQ_MARK)) != 0 &&
           strncmp(line, XO_BYTE_ORDER_MARK, strlen(XO_BYTE_ORDER_MARK)) != 0;
}

/* Bytes are written as they came, unless a terminal could act on them. */
static void put_text(xo_buffer *out, const char *name, bool as_bytes)
{
    xo_buffer bytes = {0};
    if (as_bytes)
        xo_put_as_bytes(&bytes, name);
    for (const char *at = xo_buffer_string(&bytes); *at; at++)
        as_bytes = as_bytes && (unsigned char)*at >= ' ' && *at != 0x7F && !xo_is_c1_control(at);
    if (as_bytes)
        xo_put(out, xo_buffer_string(&bytes));
    else
        xo_put_visible(out, name);
    out->failed = out->failed || bytes.failed;
    xo_buffer_destroy(&bytes);
}

/* On one line, and dressed as far as it must be to read back as a name. */
static void put_name(xo_buffer *out, const char *name, bool as_bytes)
{
    static const char *const openings[] = {"", "\"", "player \""};
    name = name ? name + strspn(name, " ") : "";
    xo_buffer line = {0};
    for (size_t i = 0; i < XO_COUNT(openings) && !reads_as_name(xo_buffer_string(&line)); i++) {
        xo_buffer_clear(&line);
        xo_put(&line, openings[i]);
        put_text(&line, *name ? name : "?", as_bytes);
        xo_put(&line, i > 0 ? "\"" : "");
    }
    xo_putf(out, "%s\n", xo_buffer_string(&line));
    out->failed = out->failed || line.failed;
    xo_buffer_destroy(&line);
}

static void note_losses(const xo_certificate *certificate, xo_buffer *notes)
{
    const xo_game *game = &certificate->claim.game;
    if (game->rule != XO_FREESTYLE)
        xo_putf(notes, "PSQ stores no rule, so read this game back with --rule %s\n",
                xo_rule_name((int)game->rule));
    xo_result stated = xo_stated_result(xo_meta_find(certificate, "result"));
    if (stated != XO_UNFINISHED && stated != game->result)
        xo_put(
            notes,
            "PSQ has no place for a result that the board doesn't show, such as a resignation\n");
}

bool xo_psq_write(xo_buffer *out, const xo_certificate *certificate, xo_buffer *notes,
                  xo_report *fault)
{
    if (!xo_fits_record(&certificate->claim, "PSQ", fault))
        return false;
    const xo_game *game = &certificate->claim.game;
    xo_putf(out, XO_PSQ_MARK " %dx%d, 0:0, 0\n", game->cols, game->rows);
    for (size_t i = 0; i < game->move_count; i++)
        xo_putf(out, "%d,%d,0\n", game->moves[i].col, game->moves[i].row);
    const char *black = xo_meta_find(certificate, "black"),
               *white = xo_meta_find(certificate, "white");
    if (black || white) {
        put_name(out, black, xo_keeps_bytes(certificate));
        put_name(out, white, xo_keeps_bytes(certificate));
    }
    xo_put(out, "-1\n");
    note_losses(certificate, notes);
    return true;
}
