#include <string.h>

#include "sgf.h"
#include "sgf_properties.h"

static void put_property(xo_buffer *out, const char *name, const char *text)
{
    xo_putf(out, "%s[", name);
    for (; *text; text++) {
        if (*text == ']' || *text == '\\')
            xo_put_char(out, '\\');
        /* SGF has no way to write a control character, and one could act on a terminal. */
        bool is_control = ((unsigned char)*text < ' ' && *text != '\n') || *text == 0x7F;
        xo_put_char(out, (char)(is_control ? ' ' : *text));
    }
    xo_put_char(out, ']');
}

/* `meta` may tell what the board doesn't, such as who resigned, but may not contradict a line. */
static const char *result_text(const xo_certificate *game)
{
    static const char *const plain[] = {"B+", "W+", "0", NULL};
    const char *stated = xo_meta_find(game, "result");
    bool has_line = game->result == XO_X_WINS || game->result == XO_O_WINS;
    xo_result claim = xo_stated_result(stated);
    bool contradicts = has_line && claim != XO_UNFINISHED && claim != game->result;
    return stated && !contradicts ? stated : plain[game->result];
}

static const char *text_of(const xo_certificate *game, const xo_sgf_text *text)
{
    if (strcmp(text->name, "RU") == 0)
        return game->rule == XO_EXACT ? "1" : "0";
    return strcmp(text->name, "RE") == 0 ? result_text(game) : xo_meta_find(game, text->key);
}

bool xo_put_sgf(xo_buffer *out, const xo_certificate *game, xo_report *report)
{
    if (game->rows > XO_SGF_MAX_SIDE || game->cols > XO_SGF_MAX_SIDE)
        return xo_fault(report, XO_UNSUPPORTED, "SGF holds no side over %d, and the board is %dx%d",
                        XO_SGF_MAX_SIDE, game->rows, game->cols);
    xo_putf(out, "(;FF[4]GM[4]CA[UTF-8]SZ[%d", game->cols);
    if (game->rows != game->cols)
        xo_putf(out, ":%d", game->rows);
    xo_put_char(out, ']');
    for (const xo_sgf_text *text = xo_sgf_texts; text->name; text++)
        if (text_of(game, text))
            put_property(out, text->name, text_of(game, text));
    for (size_t i = 0; i < game->move_count; i++)
        xo_putf(out, "%s;%c[%c%c]", i % 12 == 0 ? "\n" : "", i % 2 == 0 ? 'B' : 'W',
                XO_SGF_LETTERS[game->moves[i].col - 1], XO_SGF_LETTERS[game->moves[i].row - 1]);
    xo_put(out, ")\n");
    return true;
}
