#include "token.h"

#include <stdio.h>

static size_t word_length_at(xo_input *input, size_t offset, size_t most)
{
    size_t length = 0;
    for (int c; length < most && (c = xo_input_peek(input, offset + length)) != XO_END; length++)
        if (xo_is_space(c))
            break;
    return length;
}

size_t xo_word_length(xo_input *input, size_t most)
{
    return word_length_at(input, 0, most);
}

/* Causes that an escaped byte would not suggest to most people. */
static const char *hint_at(xo_input *input, size_t offset)
{
    if (xo_input_has(input, offset, "\xC2\xA0"))
        return " (a no-break space)";
    if (xo_input_has(input, offset, "\xE2\x80\x9C") || xo_input_has(input, offset, "\xE2\x80\x9D"))
        return " (a curly quote)";
    if (xo_input_peek(input, offset) == 0 && xo_input_peek(input, offset + 1) > 0 &&
        xo_input_peek(input, offset + 2) == 0)
        return " (UTF-16 text? Save it as UTF-8)";
    return "";
}

xo_found xo_found_at(xo_input *input, size_t offset)
{
    xo_found found;
    size_t length = word_length_at(input, offset, sizeof(xo_excerpt));
    int c = xo_input_peek(input, offset);
    if (length == 0) {
        const char *blank = c == '\n' || c == '\r' ? "the end of the line" : "a space";
        snprintf(found.text, sizeof found.text, "%s", c == XO_END ? "the end of the text" : blank);
    } else {
        const char *hint = hint_at(input, offset);
        snprintf(found.text, sizeof found.text, "'%s'%s",
                 xo_excerpt_of(input->at + offset, length).text, hint);
    }
    return found;
}

bool xo_parse_integer(const char *text, size_t length, int64_t *value)
{
    size_t sign = length > 0 && text[0] == '-' ? 1 : 0;
    int64_t size = 0;
    for (size_t i = sign; i < length; i++) {
        if (!xo_is_digit(text[i]))
            return false;
        size = size < INT64_MAX / 10 ? size * 10 + (text[i] - '0') : INT64_MAX;
    }
    *value = sign ? -size : size;
    return length > sign;
}

bool xo_parse_in_range(const char *text, size_t length, const char *name, int least, int most,
                       int *value, xo_report *report)
{
    int64_t wide = 0;
    if (!xo_parse_integer(text, length, &wide))
        return xo_fault(report, XO_BAD_NUMBER, "%s must be a whole number, found '%s'", name,
                        xo_excerpt_of(text, length).text);
    if (wide < least || wide > most)
        return xo_fault(report, wide < least ? XO_BAD_VALUE : XO_PAST_LIMIT,
                        "%s must be from %d to %d, found %s", name, least, most,
                        xo_excerpt_of(text, length).text);
    *value = (int)wide;
    return true;
}
