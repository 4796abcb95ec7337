#include "sgf_scan.h"

#include <ctype.h>
#include <string.h>

#include "utf8.h"

size_t xo_sgf_after_space(xo_input *input, size_t at)
{
    enum { LONGEST_GAP = 64 };
    for (size_t end = at + LONGEST_GAP; at < end && xo_is_space(xo_input_peek(input, at));)
        at++;
    return at;
}

bool xo_sgf_opens_with(xo_input *input, size_t at, const char *const *names)
{
    at = xo_sgf_after_space(input, at + 1);
    if (xo_input_peek(input, at) != ';')
        return false;
    at = xo_sgf_after_space(input, at + 1);
    for (; *names; names++)
        if (xo_input_has(input, at, *names) && xo_input_peek(input, at + strlen(*names)) == '[')
            return true;
    return false;
}

bool xo_sgf_root_follows(xo_input *input, size_t at)
{
    static const char *const names[] = {"GM", "FF", "SZ", "CA", "AP", NULL};
    return xo_sgf_opens_with(input, at, names);
}

bool xo_sgf_tree_follows(xo_input *input, size_t at)
{
    if (xo_input_peek(input, at) != '(')
        return false;
    at = xo_sgf_after_space(input, at + 1);
    if (xo_input_peek(input, at) != ';')
        return false;
    size_t name = xo_sgf_after_space(input, at + 1), length = 0;
    while (length < 2 && isupper(xo_input_peek(input, name + length)))
        length++;
    return length > 0 && xo_input_peek(input, name + length) == '[';
}

/* A game that was cut inside a value would otherwise go on with the next game's moves. A comment
 * that only quotes a game escapes its first ']'. */
static bool game_interrupts(xo_sgf_cursor *cursor)
{
    enum { LONGEST_OPENING = 256 };
    if (!xo_sgf_tree_follows(cursor->input, cursor->at))
        return false;
    for (size_t ahead = 0; ahead < LONGEST_OPENING; ahead++) {
        int c = xo_sgf_peek(cursor, ahead);
        if (c == ']' || c == '\\')
            return c == ']';
    }
    return false;
}

/* For a ']' before a byte above 127, which nothing in SGF starts with: whether the next ']' comes
 * before anything like a property. */
static bool foreign_text_goes_on(xo_sgf_cursor *cursor)
{
    int c = 0, previous = 0;
    for (size_t ahead = 1; (c = xo_sgf_peek(cursor, ahead)) != ']' && c != XO_END; ahead++) {
        if (c == '[' && previous < 0x80 && isalnum(previous))
            return false;
        previous = xo_is_space(c) ? previous : c;
    }
    return c == ']';
}

/* Some programs leave ']' unescaped in a name. In valid SGF the next bracket after a value opens,
 * so one that closes shows that the value goes on. */
static bool value_goes_on(xo_sgf_cursor *cursor)
{
    enum { LONGEST_REST = 256 };
    if (xo_sgf_peek(cursor, 1) >= 0x80)
        return foreign_text_goes_on(cursor);
    for (size_t ahead = 1; ahead <= LONGEST_REST; ahead++) {
        int c = xo_sgf_peek(cursor, ahead);
        if (c == '[' || c == ']' || c == ';' || c == XO_END)
            return c == ']';
    }
    return false;
}

/* What one value's characters have shown so far. */
typedef struct {
    bool may_be_shifted; /* after a control character, ASCII bytes may be something else */
    bool has_misfit;
} history;

/* A byte that starts no character is taken alone. */
static size_t misfit_here(xo_sgf_cursor *cursor, history *seen)
{
    seen->has_misfit = true;
    cursor->misfit = cursor->misfit ? cursor->misfit : cursor->at;
    return 1;
}

static size_t fitting_length(xo_sgf_cursor *cursor, history *seen)
{
    xo_input_fill(cursor->input, cursor->at + XO_LONGEST_CHARACTER);
    const char *bytes = cursor->input->at + cursor->at;
    size_t left = xo_input_size(cursor->input) - cursor->at;
    uint32_t character = 0;
    size_t length = cursor->split == XO_SPLIT_CHARSET
                        ? xo_charset_step(cursor->charset, bytes, left)
                        : xo_utf8_decode(bytes, left, &character);
    return length > 0 ? length : misfit_here(cursor, seen);
}

/* The length of the character that starts with this byte, or 0 to give up. */
static size_t character_length(xo_sgf_cursor *cursor, int first, history *seen)
{
    enum { ESCAPE = 0x1B };
    if (xo_is_plain(first) && !seen->may_be_shifted)
        return 1;
    int second = xo_sgf_peek(cursor, 1);
    bool pairs = first > 0x80 && first < 0xFF && second >= '0';
    bool shifts = first == ESCAPE && second == '$'; /* to ISO-2022's pairs of ASCII bytes */
    size_t length = 0;
    switch (cursor->split) {
    case XO_SPLIT_BYTES:
        return shifts ? misfit_here(cursor, seen) : fitting_length(cursor, seen);
    case XO_SPLIT_GBK:
        return pairs ? 2 : 1;
    case XO_SPLIT_JIS:
        seen->may_be_shifted = first == ESCAPE ? shifts : seen->may_be_shifted;
        if (seen->may_be_shifted)
            return first > ' ' && second > ' ' ? 2 : 1;
        return pairs && (first < 0xA0 || first >= 0xE0) ? 2 : 1;
    case XO_SPLIT_MIXED:
        length = fitting_length(cursor, seen);
        return !seen->has_misfit ? length : pairs && (second >= 0x80 || second == '\\') ? 2 : 1;
    case XO_SPLIT_CHARSET:
        seen->may_be_shifted = seen->may_be_shifted || first < ' ';
        length = fitting_length(cursor, seen);
        return shifts && length == 1 ? misfit_here(cursor, seen) : length;
    case XO_SPLIT_ASCII:
        break;
    }
    cursor->gave_up = true;
    return 0;
}

static size_t line_break_length(xo_sgf_cursor *cursor, int first)
{
    if (first != '\n' && first != '\r')
        return 0;
    return xo_sgf_peek(cursor, 1) == '\n' + '\r' - first ? 2 : 1;
}

/* Notes a ']' inside the value, whose last byte is at `bracket`. */
static void note_bracket(xo_sgf_value *value, const char *bracket, bool is_alone, bool escaped)
{
    const char *before = bracket - 1;
    while (escaped && *before == '\\')
        before--;
    value->has_stray = value->has_stray || (is_alone && !escaped);
    value->has_escaped = value->has_escaped || (is_alone && escaped);
    value->has_disputed = value->has_disputed || !is_alone || (escaped && (*before & 0x80));
}

xo_sgf_value xo_sgf_scan_value(xo_sgf_cursor *cursor, xo_buffer *text)
{
    xo_sgf_value value = {0};
    history seen = {0};
    bool escaped = false, has_bracket = false;
    if (cursor->split == XO_SPLIT_CHARSET)
        xo_charset_restart(cursor->charset);
    cursor->at++;
    for (int c; !value.closed && (c = xo_sgf_peek(cursor, 0)) != XO_END;) {
        size_t line_break = line_break_length(cursor, c);
        size_t length = line_break ? line_break : character_length(cursor, c, &seen);
        int alone = length == 1 ? c : 0;
        if (length == 0 ||
            (c == '(' && (xo_sgf_gives_up(cursor, c) || (!escaped && game_interrupts(cursor)))))
            break;
        value.closed = alone == ']' && !escaped && !value_goes_on(cursor);
        const char *bytes = cursor->input->at + cursor->at;
        if (!value.closed && bytes[length - 1] == ']')
            note_bracket(&value, bytes + length - 1, alone, escaped);
        value.is_quoted = value.is_quoted || (alone == ']' && escaped && !has_bracket);
        has_bracket = has_bracket || alone == '[' || alone == ']';
        if (text && !value.closed && !(escaped ? line_break > 0 : alone == '\\'))
            xo_put_bytes(text, line_break ? " " : bytes, line_break ? 1 : length);
        escaped = alone == '\\' && !escaped;
        cursor->escapes += escaped;
        cursor->at += length;
    }
    cursor->stray_brackets += value.has_stray;
    return value;
}
