#include "sgf_scan.h"

#include "record.h"
#include "utf8.h"

/* Some programs leave ']' unescaped in a name. In valid SGF the next bracket after a value opens,
 * so one that closes shows that the value goes on. This can't swallow a move, which has a ';' and a
 * '['. */
static bool value_goes_on(xo_input *input)
{
    enum { LONGEST_REST = 256 };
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
        if (c == ']' && !escaped && !value_goes_on(input)) {
            xo_input_consume(input, 1);
            return true;
        }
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
