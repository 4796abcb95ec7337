#include <string.h>

#include "sgf.h"
#include "sgf_properties.h"
#include "sgf_rule.h"

static void put_property(xo_buffer *out, const char *name, const char *text)
{
    bool has_bracket = strchr(text, '[') != NULL; /* then "(" could seem to start another game */
    bool is_foreign = false, is_disputed = false; /* then "[" could seem to open a value */
    xo_putf(out, "%s[", name);
    for (; *text; text++) {
        is_foreign = is_foreign || (*text & 0x80);
        is_disputed = is_disputed || (is_foreign && *text == ']');
        if (*text == ']' || *text == '\\' || (*text == '(' && has_bracket) ||
            (*text == '[' && is_disputed))
            xo_put_char(out, '\\');
        /* SGF has no way to write a control character, and one could act on a terminal. */
        bool is_c1 = (unsigned char)text[0] == 0xC2 && (unsigned char)text[1] >> 5 == 4;
        bool is_control = is_c1 || ((unsigned char)*text < ' ' && *text != '\n') || *text == 0x7F;
        text += is_c1;
        xo_put_char(out, (char)(!is_control ? *text : xo_is_space(*text) ? ' ' : '?'));
    }
    xo_put_char(out, ']');
}

/* `meta` may tell what the board doesn't, such as who resigned, but may not contradict a line. */
static const char *result_text(const xo_certificate *certificate)
{
    const xo_game *game = &certificate->claim.game;
    static const char *const plain[] = {"B+", "W+", "0", NULL};
    const char *stated = xo_meta_find(certificate, "result");
    bool has_line = game->result == XO_X_WINS || game->result == XO_O_WINS;
    xo_result claim = xo_stated_result(stated);
    bool contradicts = has_line && claim != XO_UNFINISHED && claim != game->result;
    return stated && !contradicts ? stated : plain[game->result];
}

/* The record's own words, if reading them gives the game's rule. */
static const char *rule_text(const xo_certificate *certificate)
{
    const char *stated = xo_meta_find(certificate, "rules");
    xo_sgf_rule says = stated ? xo_sgf_rule_of(stated) : XO_SAYS_BOTH;
    switch (certificate->claim.game.rule) {
    case XO_FREESTYLE:
        return says == XO_SAYS_FREESTYLE || says == XO_SAYS_NOTHING_KNOWN ? stated : "0";
    case XO_EXACT:
        return says == XO_SAYS_EXACT ? stated : "1";
    }
    return NULL;
}

static const char *text_of(const xo_certificate *certificate, const xo_sgf_text *text)
{
    if (strcmp(text->name, "RU") == 0)
        return rule_text(certificate);
    return strcmp(text->name, "RE") == 0 ? result_text(certificate)
                                         : xo_meta_find(certificate, text->key);
}

bool xo_sgf_write(xo_buffer *out, const xo_certificate *certificate, xo_buffer *notes,
                  xo_report *fault)
{
    (void)notes;
    if (!xo_fits_record(&certificate->claim, "SGF", fault))
        return false;
    const xo_game *game = &certificate->claim.game;
    if (game->rows > XO_SGF_MAX_SIDE || game->cols > XO_SGF_MAX_SIDE)
        return xo_fault(fault, XO_UNSUPPORTED, "SGF holds no side over %d, and the board is %dx%d",
                        XO_SGF_MAX_SIDE, game->rows, game->cols);
    xo_putf(out, "(;FF[4]GM[4]CA[UTF-8]SZ[%d", game->cols);
    if (game->rows != game->cols)
        xo_putf(out, ":%d", game->rows);
    xo_put_char(out, ']');
    for (const xo_sgf_text *text = xo_sgf_texts; text->name; text++)
        if (text_of(certificate, text))
            put_property(out, text->name, text_of(certificate, text));
    for (size_t i = 0; i < game->move_count; i++)
        xo_putf(out, "%s;%c[%c%c]", i % 12 == 0 ? "\n" : "", i % 2 == 0 ? 'B' : 'W',
                XO_SGF_LETTERS[game->moves[i].col - 1], XO_SGF_LETTERS[game->moves[i].row - 1]);
    xo_put(out, ")\n");
    return true;
}
