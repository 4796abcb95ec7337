#include <string.h>
#include <strings.h>

#include "escape.h"
#include "psq.h"
#include "records/record_write.h"
#include "token.h"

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

/* The reader would take a header inside a text for the start of the next game. Gives the space
 * after its first word, or NULL. */
static const char *find_header(const char *text)
{
    while ((text = strstr(text, XO_PSQ_MARK " ")) != NULL) {
        text += strlen(XO_PSQ_MARK);
        if (xo_is_digit(text[1]))
            break;
    }
    return text;
}

static void escape_headers(xo_buffer *out, const char *text)
{
    for (const char *space; (space = find_header(text)) != NULL; text = space + 1) {
        xo_put_bytes(out, text, (size_t)(space - text));
        xo_put(out, "\\u0020");
    }
    xo_put(out, text);
}

/* On one line, and dressed as far as it must be to read back as a name. */
static void put_name(xo_buffer *out, const char *name, bool as_bytes, xo_buffer *notes)
{
    static const char *const openings[] = {"", "\"", "player \""};
    name = name ? name + strspn(name, " ") : "";
    xo_buffer line = {0};
    size_t tried = 0;
    for (; tried < XO_COUNT(openings) && !reads_as_name(xo_buffer_string(&line)); tried++) {
        xo_buffer_clear(&line);
        xo_put(&line, openings[tried]);
        put_text(&line, *name ? name : "?", as_bytes);
        xo_put(&line, tried > 0 ? "\"" : "");
    }
    size_t start = out->length;
    escape_headers(out, xo_buffer_string(&line));
    xo_put_char(out, '\n');
    if (tried > 1 || (strstr(xo_buffer_string(out) + start, "\\u") && !strstr(name, "\\u")))
        xo_put(notes, "a name is quoted or escaped, so that PSQ reads it back as a name\n");
    out->failed = out->failed || line.failed;
    xo_buffer_destroy(&line);
}

/* The parts of `meta` that will read back as they are. Each text may be NULL. */
typedef struct {
    int first_seat;
    const char *names[2]; /* by seat */
    const char *status;
    const char *outcome, *outcome_key; /* R, and where it is from */
    const char *event;
} trailer;

static bool is_number(const char *text, int64_t *number)
{
    return text && strlen(text) < 12 && xo_parse_integer(text, strlen(text), number);
}

/* A winner's colour doesn't tell the seat, so only a PSQ can give an R of 1 or 2. */
static void choose_outcome(const xo_certificate *certificate, trailer *end)
{
    const char *winner = xo_meta_find(certificate, "psq_winner");
    const char *result = xo_meta_find(certificate, "result");
    xo_result board = certificate->claim.game.result;
    int64_t number = 0;
    end->outcome_key = "result";
    if (is_number(winner, &number) && (number == 1 || number == 2)) {
        end->outcome = winner;
        end->outcome_key = "psq_winner";
    } else if (xo_stated_result(result) == XO_DRAW) {
        end->outcome = board == XO_DRAW || board == XO_UNFINISHED ? "0" : NULL;
    } else if (is_number(result, &number) && (number < 0 || number > 2)) {
        end->outcome = result;
    }
}

/* The name must not read back as another rule, as the rest of a move, or as too long a line. */
static bool can_name_event(const char *event, xo_rule_id rule)
{
    enum { LONGEST = 8192 };
    if (find_header(event) || strlen(event) > LONGEST ||
        event[strspn(event, " -0123456789")] == ',')
        return false;
    xo_stated_rule league = xo_rule_in_event(event);
    return league.says == XO_SAYS_NOTHING_KNOWN ||
           (league.says == XO_SAYS_ONE_RULE && league.rule == rule) ||
           (league.says == XO_SAYS_EITHER_CARO && xo_caro_kind_of(rule) != XO_NOT_CARO);
}

static trailer trailer_of(const xo_certificate *certificate)
{
    const char *seat = xo_meta_find(certificate, "psq_first_seat");
    const char *status = xo_meta_find(certificate, "psq_status");
    const char *event = xo_meta_find(certificate, "event");
    trailer end = {.first_seat = seat && strcmp(seat, "1") == 0};
    end.names[end.first_seat] = xo_meta_find(certificate, "black");
    end.names[1 - end.first_seat] = xo_meta_find(certificate, "white");
    int64_t number = 0;
    end.status = is_number(status, &number) ? status : NULL;
    choose_outcome(certificate, &end);
    if (end.outcome && event && can_name_event(event, certificate->claim.game.rule))
        end.event = event;
    return end;
}

/* With no names before it, R or a long status would read as a damaged move. */
static bool needs_names(const trailer *end)
{
    return end->names[0] || end->names[1] || end->outcome ||
           (end->status && *end->status != '-' && strlen(end->status) > 2);
}

static void put_trailer(xo_buffer *out, const trailer *end, bool as_bytes, xo_buffer *notes)
{
    for (int seat = 0; seat < 2 && needs_names(end); seat++)
        put_name(out, end->names[seat], as_bytes, notes);
    xo_putf(out, "%s\n", end->status ? end->status : "-1");
    if (end->outcome) {
        xo_putf(out, "%s,", end->outcome);
        put_text(out, end->event ? end->event : "", as_bytes);
        xo_put_char(out, '\n');
    }
}

static bool tells_rule(const xo_certificate *certificate, const trailer *end)
{
    xo_rule_clarity says = xo_rule_in_event(end->event ? end->event : "").says;
    return says == XO_SAYS_ONE_RULE || xo_is_default_rule(certificate->claim.game.rule) ||
           (says == XO_SAYS_EITHER_CARO && xo_is_either_caro(certificate));
}

static void note_losses(const xo_certificate *certificate, const trailer *end, xo_buffer *notes)
{
    const xo_game *game = &certificate->claim.game;
    if (!tells_rule(certificate, end))
        xo_putf(notes, "PSQ stores no rule, so read this game back with --rule %s\n",
                xo_rule_name((int)game->rule));
    xo_result stated = xo_stated_result(xo_meta_find(certificate, "result"));
    bool loses_result = !end->outcome && stated != XO_UNFINISHED && stated != game->result;
    if (loses_result)
        xo_put(
            notes,
            "PSQ has no place for a result that the board doesn't show, such as a resignation\n");
    const char *kept[7] = {"black", "white"}, **next = kept + 2;
    if (end->first_seat == 1)
        *next++ = "psq_first_seat";
    if (end->status)
        *next++ = "psq_status";
    if (end->outcome || loses_result)
        *next++ = end->outcome_key;
    if (end->event)
        *next = "event";
    xo_note_dropped(certificate, "PSQ", kept, notes);
}

/* Whether Piskvork takes the name for what it is: "homo-1" for a person, or an engine's file. */
static bool suits_piskvork(const char *name)
{
    const char *ending = name ? strrchr(name, '.') : NULL;
    return (name && strncasecmp(name, "homo-", 5) == 0) ||
           (ending && (strcasecmp(ending, ".exe") == 0 || strcasecmp(ending, ".zip") == 0));
}

static void warn_about_piskvork(const xo_game *game, const trailer *end, xo_buffer *notes)
{
    if (game->rows < 5 || game->cols < 5 || game->rows > 80 || game->cols > 120)
        xo_put(notes, "warning: Piskvork loads only boards of 5 to 80 rows and 5 to 120 columns\n");
    else if ((int)game->move_count > game->rows * game->cols - 25)
        xo_put(notes, "warning: Piskvork stops 25 moves short of a full board, and this game "
                      "goes further\n");
    if (needs_names(end) && !(suits_piskvork(end->names[0]) && suits_piskvork(end->names[1])))
        xo_put(notes, "warning: Piskvork takes a player's name for the path of an engine, unless "
                      "it starts with 'homo-'\n");
}

bool xo_psq_write(xo_buffer *out, const xo_certificate *certificate, xo_buffer *notes,
                  xo_report *fault)
{
    if (!xo_fits_record(&certificate->claim, "PSQ", fault))
        return false;
    const xo_game *game = &certificate->claim.game;
    trailer end = trailer_of(certificate);
    xo_putf(out, XO_PSQ_MARK " %dx%d, 0:0, %d\n", game->cols, game->rows, end.first_seat);
    for (size_t i = 0; i < game->move_count; i++)
        xo_putf(out, "%d,%d,0\n", game->moves[i].col, game->moves[i].row);
    put_trailer(out, &end, xo_keeps_bytes(certificate), notes);
    note_losses(certificate, &end, notes);
    warn_about_piskvork(game, &end, notes);
    return true;
}
