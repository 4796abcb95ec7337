#include "sgf_properties.h"

#include <string.h>

#include "sgf_rule.h"
#include "token.h"

const xo_sgf_text xo_sgf_texts[] = {
    {"GN", "title"}, {"PB", "black"}, {"PW", "white"},  {"EV", "event"}, {"RO", "round"},
    {"DT", "date"},  {"PC", "place"}, {"RE", "result"}, {"RU", "rules"}, {NULL, NULL}};

static const char *meta_key(const char *name)
{
    const xo_sgf_text *text = xo_sgf_texts;
    while (text->name && strcmp(text->name, name) != 0)
        text++;
    return text->key;
}

static const char *const setup_names[] = {"AB", "AW", "AE", NULL};

bool xo_sgf_matters(const char *name)
{
    static const char *const names[] = {"B", "W", "SZ", "CA", NULL};
    return xo_name_index(names, name) >= 0 || xo_name_index(setup_names, name) >= 0 ||
           meta_key(name);
}

/* A value without the white space around it. */
typedef struct {
    const char *at;
    size_t length;
} span;

static span trimmed(const char *at, size_t length)
{
    for (; length > 0 && xo_is_space(*at); length--)
        at++;
    while (length > 0 && xo_is_space(at[length - 1]))
        length--;
    return (span){at, length};
}

static int letter_number(char letter)
{
    const char *letters = XO_SGF_LETTERS, *found = letter ? strchr(letters, letter) : NULL;
    return found ? (int)(found - letters) + 1 : 0;
}

static bool apply_move(xo_record *record, char colour, span point, xo_report *report)
{
    const xo_game *game = record->game;
    size_t move = game->move_count + 1;
    if (point.length == 0 || (point.length == 2 && memcmp(point.at, "tt", 2) == 0 &&
                              game->rows <= 19 && game->cols <= 19))
        return xo_fault(report, XO_UNSUPPORTED, "move %zu is a pass, and our game has none", move);
    if (point.length != 2 || !letter_number(point.at[0]) || !letter_number(point.at[1]))
        return xo_fault(report, XO_BAD_VALUE, "move %zu must be two letters, found '%s'", move,
                        xo_excerpt_of(point.at, point.length).text);
    if (move == 1 && colour == 'W')
        return xo_fault(report, XO_UNSUPPORTED, "White moves first, and in our game Black does");
    if ((colour == 'B') != (move % 2 == 1))
        return xo_fault(report, XO_UNSUPPORTED, "%s makes two moves in a row, %zu and %zu",
                        colour == 'B' ? "Black" : "White", move - 1, move);
    return xo_record_add_move(
        record, (xo_cell){letter_number(point.at[1]), letter_number(point.at[0])}, report);
}

static bool parse_side(span text, int *side, xo_report *report)
{
    text = trimmed(text.at, text.length);
    return xo_parse_in_range(text.at, text.length, "a side in SZ", 1, XO_SGF_MAX_SIDE, side,
                             report);
}

static bool apply_size(xo_sgf_game *sgf, span size, xo_report *report)
{
    const char *colon = memchr(size.at, ':', size.length);
    span width = {size.at, colon ? (size_t)(colon - size.at) : size.length};
    span height = colon ? (span){colon + 1, size.length - width.length - 1} : width;
    int cols = 0, rows = 0;
    if (!parse_side(width, &cols, report) || !parse_side(height, &rows, report))
        return false;
    xo_game *game = sgf->record->game;
    if (sgf->sized && (rows != game->rows || cols != game->cols))
        return xo_fault(report, XO_DUPLICATE_KEY, "SZ appears twice, with different values");
    sgf->sized = true;
    game->rows = rows;
    game->cols = cols;
    return true;
}

static bool refuse_rule(const char *reason, span text, xo_report *report)
{
    return xo_fault(
        report, XO_UNSUPPORTED,
        "the record's rule is %s (RU[%s]); --rule freestyle or --rule exact overrides it", reason,
        xo_excerpt_of(text.at, text.length).text);
}

static bool apply_rule(xo_record *record, span text, xo_report *report)
{
    const char *rules = xo_meta_find(record->certificate, "rules");
    if (record->rule_is_imposed)
        return true;
    switch (xo_sgf_rule_of(rules ? rules : "")) {
    case XO_SAYS_FREESTYLE:
        record->rule = XO_FREESTYLE;
        return true;
    case XO_SAYS_EXACT:
        record->rule = XO_EXACT;
        return true;
    case XO_SAYS_RENJU:
        return refuse_rule("renju, which we don't judge", text, report);
    case XO_SAYS_CARO:
        return refuse_rule("caro, which we don't judge", text, report);
    case XO_SAYS_BOTH:
        return refuse_rule("unclear", text, report);
    case XO_SAYS_TWO:
        return refuse_rule("ambiguous: freestyle to some programs, and renju to others", text,
                           report);
    case XO_SAYS_NOTHING_KNOWN:
        return true;
    }
    return xo_fault(report, XO_INTERNAL_ERROR, "RU was not understood");
}

/* A second name adds nothing, but a second result or rule would leave us to guess. */
static bool apply_text(xo_record *record, const char *name, span text, xo_report *report)
{
    const char *key = meta_key(name), *earlier = xo_meta_find(record->certificate, key);
    bool is_rule = strcmp(name, "RU") == 0;
    if (!earlier)
        return xo_record_add_text(record, key, text.at, text.length, report) &&
               (!is_rule || apply_rule(record, text, report));
    bool same = strlen(earlier) == text.length && memcmp(earlier, text.at, text.length) == 0;
    return same || !(is_rule || strcmp(name, "RE") == 0) ||
           xo_fault(report, XO_DUPLICATE_KEY, "%s appears twice, with different values", name);
}

bool xo_sgf_apply(xo_sgf_game *game, const char *name, const xo_buffer *value, xo_report *report)
{
    if (value->failed)
        return xo_out_of_memory(report);
    span text = trimmed(xo_buffer_string(value), value->length);
    if (name[1] == '\0')
        return apply_move(game->record, name[0], text, report);
    if (strcmp(name, "SZ") == 0)
        return apply_size(game, text, report);
    if (xo_name_index(setup_names, name) >= 0)
        return text.length == 0 ||
               xo_fault(report, XO_UNSUPPORTED,
                        "%s is for setup stones, and our game starts on an empty board", name);
    if (strcmp(name, "CA") != 0)
        return apply_text(game->record, name, text, report);
    game->record->charset = xo_charset_named(text.at, text.length);
    return true;
}
