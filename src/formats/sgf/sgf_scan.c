#include "sgf_scan.h"

#include <string.h>

#include "record.h"
#include "utf8.h"

static size_t after_space(xo_input *input, size_t at)
{
    enum { LONGEST_GAP = 64 };
    while (at < LONGEST_GAP && xo_is_space(xo_input_peek(input, at)))
        at++;
    return at;
}

bool xo_sgf_opens_with(xo_input *input, const char *const *names)
{
    if (xo_input_peek(input, 0) != '(')
        return false;
    size_t at = after_space(input, 1);
    if (xo_input_peek(input, at) != ';')
        return false;
    at = after_space(input, at + 1);
    for (; *names; names++)
        if (xo_input_has(input, at, *names) && xo_input_peek(input, at + strlen(*names)) == '[')
            return true;
    return false;
}

bool xo_sgf_root_follows(xo_input *input)
{
    static const char *const names[] = {"GM", "FF", "SZ", "CA", "AP", NULL};
    return xo_sgf_opens_with(input, names);
}

/* A game that was cut inside a value would otherwise go on with the next game's moves. A comment
 * that only quotes a game escapes its first ']'. */
static bool game_interrupts(xo_input *input)
{
    enum { LONGEST_OPENING = 256 };
    for (size_t at = xo_sgf_root_follows(input) ? 0 : LONGEST_OPENING; at < LONGEST_OPENING; at++) {
        int c = xo_input_peek(input, at);
        if (c == ']' || c == '\\')
            return c == ']';
    }
    return false;
}

/* Some programs leave ']' unescaped in a name. In valid SGF the next bracket after a value opens,
 * so one that closes shows that the value goes on. This can't swallow a move, which has a ';' and a
 * '['. */
static bool value_goes_on(xo_input *input, bool is_utf8)
{
    enum { LONGEST_REST = 256 };
    if (!is_utf8 && xo_input_peek(input, 1) >= 0x80) /* it was the second byte of a character */
        return true;
    for (size_t at = 1; at <= LONGEST_REST; at++) {
        int c = xo_input_peek(input, at);
        if (c == '[' || c == ']' || c == ';' || c == XO_END)
            return c == ']';
    }
    return false;
}

/* The length of a character that starts with a byte above 127. In GBK, Big5 and Shift JIS its
 * second byte may be a backslash, which is then no escape. */
static size_t character_length(xo_input *input, bool single_byte, bool *is_utf8)
{
    uint32_t character = 0;
    xo_input_fill(input, XO_UTF8_MAX);
    size_t length = *is_utf8 ? xo_utf8_decode(input->at, xo_input_size(input), &character) : 0;
    if (length > 0)
        return length;
    *is_utf8 = false;
    int next = xo_input_peek(input, 1);
    return !single_byte && (next >= 0x80 || next == '\\') ? 2 : 1;
}

static size_t line_break_length(xo_input *input)
{
    int first = xo_input_peek(input, 0), second = xo_input_peek(input, 1);
    if (first != '\n' && first != '\r')
        return 0;
    return second == '\n' + '\r' - first ? 2 : 1;
}

bool xo_sgf_scan_value(xo_input *input, bool single_byte, xo_buffer *text)
{
    xo_input_consume(input, 1);
    bool is_utf8 = true, escaped = false;
    for (int c; (c = xo_input_peek(input, 0)) != XO_END;) {
        if (c == ']' && !escaped && !value_goes_on(input, is_utf8)) {
            xo_input_consume(input, 1);
            return true;
        }
        if (c == '(' && !escaped && game_interrupts(input))
            return false;
        size_t line_break = c < ' ' ? line_break_length(input) : 0;
        size_t length = c >= 0x80 ? character_length(input, single_byte, &is_utf8) : 1;
        bool dropped = escaped ? line_break > 0 : c == '\\';
        if (text && !dropped && text->length < XO_RECORD_MAX_TEXT)
            xo_put_bytes(text, line_break ? "\n" : input->at, length);
        xo_input_consume(input, line_break ? line_break : length);
        escaped = c == '\\' && !escaped;
    }
    return false;
}
