#include "sgf_properties.h"

#include <stdio.h>
#include <string.h>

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

bool xo_sgf_decides(const char *name)
{
    static const char *const names[] = {"B", "W", "SZ", "RE", "RU", NULL};
    return xo_name_index(names, name) >= 0 || xo_name_index(setup_names, name) >= 0;
}

bool xo_sgf_matters(const char *name)
{
    return xo_sgf_decides(name) || strcmp(name, "CA") == 0 || meta_key(name);
}

void xo_sgf_skip(xo_sgf_game *game, const char *name)
{
    static const char *const about_the_file[] = {"FF", "GM", "AP", "ST", NULL};
    xo_record_traits *traits = &game->record->certificate->record;
    if (strcmp(name, "C") == 0 || strcmp(name, "GC") == 0)
        traits->has_comments = true;
    else if (xo_name_index(about_the_file, name) < 0)
        traits->has_other_properties = true;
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

static bool apply_rule(xo_record *record, xo_report *report)
{
    const char *rules = xo_meta_find(record->certificate, "rules");
    return !rules || xo_record_take_rule(record, xo_rule_in_text(rules), "RU is", rules, report);
}

/* A label that is out of date must not hide a result or a rule that we know in UTF-8. */
static bool is_understood(const char *name, const char *text)
{
    return (strcmp(name, "RE") == 0 && xo_stated_result(text) != XO_UNFINISHED) ||
           (strcmp(name, "RU") == 0 && xo_rule_in_text(text).says != XO_SAYS_NOTHING_KNOWN);
}

static bool decode(xo_record *record, const char *name, span bytes, xo_buffer *text,
                   xo_report *report)
{
    if (!xo_record_decode(record, bytes.at, bytes.length, text, report))
        return false;
    if (record->encoding || is_understood(name, xo_buffer_string(text)) ||
        !is_understood(name, bytes.at))
        return true;
    xo_buffer_clear(text);
    xo_put_undeclared(text, bytes.at, bytes.length);
    return !text->failed || xo_out_of_memory(report);
}

/* A second name adds nothing, but a second result or rule would leave us to guess. */
static bool keep_text(xo_record *record, const char *name, const char *text, xo_report *report)
{
    const char *key = meta_key(name), *earlier = xo_meta_find(record->certificate, key);
    if (!earlier)
        return xo_record_keep(record, key, text, report);
    return strcmp(earlier, text) == 0 || !xo_sgf_decides(name) ||
           xo_fault(report, XO_DUPLICATE_KEY, "%s appears twice, with different values", name);
}

static bool apply_text(xo_record *record, const char *name, span bytes, xo_report *report)
{
    xo_buffer text = {0};
    bool kept = decode(record, name, bytes, &text, report) &&
                keep_text(record, name, xo_buffer_string(&text), report);
    xo_buffer_destroy(&text);
    return kept && (strcmp(name, "RU") != 0 || apply_rule(record, report));
}

static bool apply(xo_sgf_game *game, const char *name, span text, xo_report *report)
{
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
    if (!*game->label && text.length < sizeof game->label)
        snprintf(game->label, sizeof game->label, "%.*s", (int)text.length, text.at);
    return true;
}

bool xo_sgf_apply(xo_sgf_game *game, const char *name, const xo_buffer *value, xo_report *report)
{
    bool applied = value->failed
                       ? xo_out_of_memory(report)
                       : apply(game, name, trimmed(xo_buffer_string(value), value->length), report);
    game->out_of_memory = !applied && xo_report_is(report, XO_OUT_OF_MEMORY);
    return applied;
}
