#include <string.h>
#include <strings.h>

#include "records/record_write.h"
#include "sgf.h"
#include "sgf_properties.h"

/* SGF has no way to write a control character, and one could act on a terminal. Returns whether all
 * of the text is kept. */
static bool put_value(xo_buffer *out, const char *text, bool as_bytes)
{
    bool has_bracket = strchr(text, '[') != NULL; /* then "(" could seem to start another game */
    bool is_foreign = false, is_disputed = false; /* then "[" could seem to open a value */
    bool kept = true;
    for (; *text; text++) {
        is_foreign = is_foreign || (*text & 0x80);
        is_disputed = is_disputed || (is_foreign && *text == ']');
        bool is_escaped = *text == ']' || *text == '\\' || (*text == '(' && has_bracket) ||
                          (*text == '[' && is_disputed);
        /* Read as GBK, the byte before could take the escape. Let it take a soft line break's. */
        if (is_escaped && !as_bytes && is_foreign && (text[-1] & 0x80))
            xo_put(out, "\\\n");
        if (is_escaped)
            xo_put_char(out, '\\');
        bool is_c1 = xo_is_c1_control(text);
        bool is_control =
            (is_c1 && !as_bytes) || ((unsigned char)*text < ' ' && *text != '\n') || *text == 0x7F;
        kept = kept && (!is_control || xo_is_space(*text));
        xo_put_char(out, (char)(!is_control ? *text : xo_is_space(*text) ? ' ' : '?'));
        if (is_c1 && as_bytes) /* a line break that readers drop keeps the two bytes apart */
            xo_put(out, "\\\n");
        text += is_c1 && !as_bytes;
    }
    /* Read in the bytes' true encoding, the last '\' may be an escape. It mustn't take the ']'. */
    if (as_bytes && is_foreign && text[-1] == '\\')
        xo_put_char(out, ' ');
    return kept;
}

static void put_property(xo_buffer *out, const char *name, const char *text, bool as_bytes,
                         xo_buffer *notes)
{
    xo_buffer bytes = {0};
    if (as_bytes)
        xo_put_as_bytes(&bytes, text);
    xo_putf(out, "%s[", name);
    if (!put_value(out, as_bytes ? xo_buffer_string(&bytes) : text, as_bytes))
        xo_putf(notes, "SGF holds no control character, so %s has '?' in place of one\n", name);
    xo_put_char(out, ']');
    out->failed = out->failed || bytes.failed;
    xo_buffer_destroy(&bytes);
}

/* A move list's result, which other readers of SGF wouldn't know. */
static bool is_our_word(const char *result)
{
    return strcasecmp(result, "X") == 0 || strcasecmp(result, "O") == 0;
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
    if (!stated || contradicts)
        return plain[game->result];
    return is_our_word(stated) ? plain[claim] : stated;
}

static const char *rule_number(xo_rule_id rule)
{
    switch (rule) {
    case XO_FREESTYLE:
        return "0";
    case XO_EXACT:
        return "1";
    case XO_RENJU:
        return "4";
    case XO_CARO:
        return "8";
    case XO_EXACT_CARO:
        return "9";
    }
    return NULL;
}

/* The record's own words, if reading them gives the game's rule. NULL if nobody stated a rule. */
static const char *rule_text(const xo_certificate *certificate)
{
    xo_rule_id rule = certificate->claim.game.rule;
    const char *words = xo_meta_find(certificate, "rules");
    xo_stated_rule stated = xo_rule_in_text(words ? words : "");
    if (xo_is_either_caro(certificate))
        return stated.says == XO_SAYS_EITHER_CARO ? words : "caro";
    bool fits = (stated.says == XO_SAYS_ONE_RULE && stated.rule == rule) ||
                (stated.says == XO_SAYS_NOTHING_KNOWN && xo_is_default_rule(rule));
    return fits && (words || certificate->record.rule_is_default) ? words : rule_number(rule);
}

static const char *text_of(const xo_certificate *certificate, const xo_sgf_text *text)
{
    if (strcmp(text->name, "RU") == 0)
        return rule_text(certificate);
    return strcmp(text->name, "RE") == 0 ? result_text(certificate)
                                         : xo_meta_find(certificate, text->key);
}

static void put_texts(xo_buffer *out, const xo_certificate *certificate, xo_buffer *notes)
{
    const char *keys[XO_SGF_TEXT_COUNT + 1] = {NULL};
    for (size_t i = 0; i < XO_SGF_TEXT_COUNT; i++) {
        const xo_sgf_text *text = &xo_sgf_texts[i];
        const char *value = text_of(certificate, text), *own = xo_meta_find(certificate, text->key);
        if (value)
            put_property(out, text->name, value, xo_keeps_bytes(certificate), notes);
        if (own && own != value &&
            !(is_our_word(own) && xo_stated_result(own) == xo_stated_result(value)))
            xo_putf(notes, "'%s' doesn't fit the game as it was checked, so %s replaces it\n",
                    text->key, text->name);
        keys[i] = text->key;
    }
    xo_note_dropped(certificate, "SGF", keys, notes);
}

bool xo_sgf_write(xo_buffer *out, const xo_certificate *certificate, xo_buffer *notes,
                  xo_report *fault)
{
    if (!xo_fits_record(&certificate->claim, "SGF", fault))
        return false;
    const xo_game *game = &certificate->claim.game;
    if (game->rows > XO_SGF_MAX_SIDE || game->cols > XO_SGF_MAX_SIDE)
        return xo_fault(fault, XO_UNSUPPORTED, "SGF holds no side over %d, and the board is %dx%d",
                        XO_SGF_MAX_SIDE, game->rows, game->cols);
    bool as_bytes = xo_keeps_bytes(certificate);
    xo_putf(out, "(;FF[4]GM[4]CA[%s]SZ[%d", as_bytes ? "ISO-8859-1" : "UTF-8", game->cols);
    if (game->rows != game->cols)
        xo_putf(out, ":%d", game->rows);
    xo_put_char(out, ']');
    put_texts(out, certificate, notes);
    for (size_t i = 0; i < game->move_count; i++)
        xo_putf(out, "%s;%c[%c%c]", i % 12 == 0 ? "\n" : "", i % 2 == 0 ? 'B' : 'W',
                XO_SGF_LETTERS[game->moves[i].col - 1], XO_SGF_LETTERS[game->moves[i].row - 1]);
    xo_put(out, ")\n");
    return true;
}
