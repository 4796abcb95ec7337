#include <string.h>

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
        bool is_control = (is_c1 && !as_bytes) || (unsigned char)*text < ' ' || *text == 0x7F;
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

static bool is_standard_result(const char *text)
{
    static const char *const others[] = {"0", "Draw", "Void", "?", NULL};
    bool names_winner = (*text == 'B' || *text == 'W') && text[1] == '+';
    return names_winner ? xo_stated_result(text) != XO_DRAW : xo_name_index(others, text) >= 0;
}

/* `meta` may tell what the board doesn't, such as who resigned, but may not contradict a line. A
 * result that we don't know must not come out as the board's, which it may deny. */
static void put_result(xo_buffer *text, const xo_certificate *certificate, xo_buffer *notes)
{
    static const char *const plain[] = {"B+", "W+", "0", "?"};
    xo_result board = certificate->claim.game.result;
    const char *stated = xo_meta_find(certificate, "result");
    xo_result claim = xo_stated_result(stated);
    if (!stated) {
        xo_put(text, board == XO_UNFINISHED ? "" : plain[board]);
    } else if ((board == XO_X_WINS || board == XO_O_WINS) && claim != XO_UNFINISHED &&
               claim != board) {
        xo_put(text, plain[board]);
        xo_put(notes, "'result' doesn't fit the game as it was checked, so RE replaces it\n");
    } else if (is_standard_result(stated)) {
        xo_put(text, stated);
    } else if (claim == XO_UNFINISHED) {
        xo_put(text, plain[claim]);
        xo_putf(notes, "SGF has no result '%s', so RE is '?'\n",
                xo_excerpt_of(stated, strlen(stated)).text);
    } else {
        const char *plus = claim == XO_DRAW ? NULL : strchr(stated, '+');
        xo_putf(text, "%s%s", plain[claim], plus ? plus + 1 + strspn(plus + 1, " ") : "");
    }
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

static void put_text(xo_buffer *out, const xo_certificate *certificate, const xo_sgf_text *text,
                     xo_buffer *notes)
{
    const char *own = xo_meta_find(certificate, text->key), *value = own;
    xo_buffer result = {0};
    if (strcmp(text->name, "RE") == 0) {
        put_result(&result, certificate, notes);
        value = result.length > 0 ? xo_buffer_string(&result) : NULL;
    } else if (strcmp(text->name, "RU") == 0) {
        value = rule_text(certificate);
        if (own && own != value)
            xo_put(notes, "'rules' doesn't fit the game as it was checked, so RU replaces it\n");
    }
    if (value)
        put_property(out, text->name, value, xo_keeps_bytes(certificate), notes);
    out->failed = out->failed || result.failed;
    xo_buffer_destroy(&result);
}

static void put_texts(xo_buffer *out, const xo_certificate *certificate, xo_buffer *notes)
{
    const char *keys[XO_SGF_TEXT_COUNT + 1] = {NULL};
    for (size_t i = 0; i < XO_SGF_TEXT_COUNT; i++) {
        put_text(out, certificate, &xo_sgf_texts[i], notes);
        keys[i] = xo_sgf_texts[i].key;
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
