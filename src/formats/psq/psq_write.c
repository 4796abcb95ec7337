#include <string.h>

#include "escape.h"
#include "psq.h"

/* On one line, and in quotes if it would be read back as something else. */
static void put_name(xo_buffer *out, const char *name)
{
    name = name ? name + strspn(name, " ") : "";
    bool quoted = *name && (!xo_psq_is_name(name, name + strlen(name)) ||
                            strncmp(name, XO_PSQ_MARK, strlen(XO_PSQ_MARK)) == 0 ||
                            strncmp(name, XO_BYTE_ORDER_MARK, strlen(XO_BYTE_ORDER_MARK)) == 0);
    xo_put(out, quoted ? "\"" : "");
    xo_put_visible(out, *name ? name : "?");
    xo_put(out, quoted ? "\"\n" : "\n");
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
        put_name(out, black);
        put_name(out, white);
    }
    xo_put(out, "-1\n");
    note_losses(certificate, notes);
    return true;
}
