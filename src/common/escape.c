#include "escape.h"

#include <string.h>

#include "utf8.h"

/* Writes the character's escape and returns true, or returns false if it needs none. */
typedef bool (*character_escaper)(xo_buffer *out, uint32_t character);

/* Most text needs no escape in any format, and is copied a stretch at a time. */
static bool is_plain_everywhere(char c)
{
    return c >= ' ' && c <= '~' && c != '"' && c != '\\' && c != '<' && c != '>' && c != '&' &&
           c != '\'';
}

static void put_escaped(xo_buffer *out, const char *text, size_t length, character_escaper escape)
{
    const char *end = text + length;
    while (text < end) {
        const char *plain = text;
        while (text < end && is_plain_everywhere(*text))
            text++;
        xo_put_bytes(out, plain, (size_t)(text - plain));
        if (text == end)
            break;
        uint32_t character = XO_REPLACEMENT_CHARACTER;
        size_t size = xo_utf8_decode(text, (size_t)(end - text), &character);
        char bytes[XO_UTF8_MAX];
        if (!escape || !escape(out, character))
            xo_put_bytes(out, bytes, xo_utf8_encode(character, bytes));
        text += size > 0 ? size : 1;
    }
}

static bool is_control(uint32_t c)
{
    return c < 0x20 || (c >= 0x7F && c <= 0x9F);
}

/* Line and paragraph separators, and the marks that change the direction of what follows. */
static bool is_layout_mark(uint32_t c)
{
    return (c >= 0x2028 && c <= 0x202E) || (c >= 0x2066 && c <= 0x2069);
}

static bool escape_for_terminal(xo_buffer *out, uint32_t c)
{
    if (!is_control(c) && !is_layout_mark(c))
        return false;
    xo_putf(out, "\\u%04x", (unsigned)c);
    return true;
}

static bool escape_for_json(xo_buffer *out, uint32_t c)
{
    if (c != '"' && c != '\\' && c != '\n')
        return escape_for_terminal(out, c);
    xo_putf(out, "\\%c", c == '\n' ? 'n' : (char)c);
    return true;
}

static bool escape_for_markup(xo_buffer *out, uint32_t c)
{
    if (c < 0x80 && strchr("<>&\"'\n\t", (int)c))
        xo_putf(out, "&#%u;", (unsigned)c);
    else if (is_control(c) || c == 0xFFFE || c == 0xFFFF) /* XML has no way to write most of them */
        xo_putf(out, "\\u%04x", (unsigned)c);
    else
        return false;
    return true;
}

void xo_put_json_string(xo_buffer *out, const char *text)
{
    xo_put_char(out, '"');
    put_escaped(out, text, strlen(text), escape_for_json);
    xo_put_char(out, '"');
}

void xo_put_markup(xo_buffer *out, const char *text)
{
    put_escaped(out, text, strlen(text), escape_for_markup);
}

void xo_put_visible(xo_buffer *out, const char *text)
{
    put_escaped(out, text, strlen(text), escape_for_terminal);
}

void xo_put_as_utf8(xo_buffer *out, const char *bytes, size_t length)
{
    put_escaped(out, bytes, length, NULL);
}

/* Spreadsheets pass over spaces and quotes, and some take the full-width signs too. A sign alone,
 * such as the name of standard input, is no formula. */
static bool starts_formula(const char *text)
{
    static const char *const signs[] = {"=", "+", "-", "@", "＝", "＋", "－", "＠"};
    text += strspn(text, " \"");
    for (size_t i = 0; i < XO_COUNT(signs); i++)
        if (strncmp(text, signs[i], strlen(signs[i])) == 0)
            return text[strlen(signs[i])] != '\0';
    return false;
}

void xo_put_csv_text(xo_buffer *out, const char *text)
{
    xo_buffer line = {0};
    xo_put_visible(&line, text);
    const char *start = xo_buffer_string(&line);
    xo_put_char(out, '"');
    for (const char *at = start; *at; at++) {
        /* Where the comma is a decimal sign, a spreadsheet starts a cell after each semicolon. */
        if ((at == start || at[-1] == ';') && starts_formula(at))
            xo_put_char(out, '\'');
        xo_put_repeated(out, *at, *at == '"' ? 2 : 1);
    }
    xo_put_char(out, '"');
    out->failed = out->failed || line.failed;
    xo_buffer_destroy(&line);
}

void xo_put_log_text(xo_buffer *out, const char *text)
{
    xo_buffer visible = {0};
    xo_put_visible(&visible, text);
    size_t hashes = 0;
    for (const char *at = xo_buffer_string(&visible); *at; at++) {
        if (*at == '[' && hashes >= 2)
            xo_put(out, "\\u005b");
        else
            xo_put_char(out, *at);
        /* The runner's search follows its locale, which may ignore a character outside ASCII. */
        if ((unsigned char)*at < 0x80)
            hashes = *at == '#' ? hashes + 1 : 0;
    }
    out->failed = out->failed || visible.failed;
    xo_buffer_destroy(&visible);
}
