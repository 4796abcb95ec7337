#include "charset.h"

#include <errno.h>
#include <stdint.h>
#include <string.h>
#include <strings.h>

#include "utf8.h"

/* Converts all of the bytes, and advances `out`. */
static bool convert(xo_charset *charset, const char *bytes, size_t length, char **out, size_t room)
{
    char *rest = NULL;
    memcpy(&rest, &bytes, sizeof rest); /* iconv doesn't write to it, but lacks the const */
    xo_charset_restart(charset);
    return iconv(charset->converter, &rest, &length, out, &room) != (size_t)-1 &&
           iconv(charset->converter, NULL, NULL, out, &room) != (size_t)-1;
}

static bool converts_to(xo_charset *charset, const char *bytes, const char *wanted)
{
    char text[64] = "", *end = text;
    return convert(charset, bytes, strlen(bytes), &end, sizeof text - 1) &&
           strcmp(text, wanted) == 0;
}

const char *xo_as_editors_read(const char *label)
{
    static const char *const larger[][2] = {
        {"GB2312", "GBK"}, {"Shift_JIS", "CP932"}, {"Shift-JIS", "CP932"}, {"SJIS", "CP932"}};
    for (size_t i = 0; i < XO_COUNT(larger); i++)
        if (strcasecmp(label, larger[i][0]) == 0 && xo_is_encoding(larger[i][1]))
            return larger[i][1];
    return label;
}

bool xo_charset_open(xo_charset *charset, const char *name)
{
    static const char ascii[] = "(;B[az]+1-0,\n)";
    charset->converter = iconv_open("UTF-8", name);
    charset->is_open = (intptr_t)charset->converter != -1;
    if (!charset->is_open)
        return errno == EINVAL;
    charset->has_yen = converts_to(charset, "\\~", "¥‾");
    if (!converts_to(charset, ascii, ascii))
        xo_charset_close(charset);
    return true;
}

void xo_charset_close(xo_charset *charset)
{
    if (charset->is_open)
        iconv_close(charset->converter);
    charset->is_open = false;
}

bool xo_is_encoding(const char *name)
{
    /* To iconv, no name means the locale's, and a '/' starts options that drop bytes. */
    if (!*name || strchr(name, '/'))
        return false;
    iconv_t converter = iconv_open("UTF-8", name);
    return (intptr_t)converter != -1 && iconv_close(converter) == 0;
}

bool xo_is_common_encoding(const char *name)
{
    static const char *const families[] = {
        "utf-8",    "utf8", "iso-8859", "iso8859", "iso_8859", "iso-2022-jp", "latin",
        "windows-", "cp",   "ms9",      "ibm8",    "mac",      "koi8",        "tis",
        "euc",      "gb",   "big",      "shift",   "sjis",     "uhc",         "johab"};
    for (size_t i = 0; i < XO_COUNT(families); i++)
        if (strncasecmp(name, families[i], strlen(families[i])) == 0)
            return !strchr(name, '/');
    return false;
}

void xo_charset_restart(xo_charset *charset)
{
    iconv(charset->converter, NULL, NULL, NULL, NULL);
}

size_t xo_charset_step(xo_charset *charset, const char *bytes, size_t length)
{
    for (size_t size = 1; size <= length && size <= XO_LONGEST_CHARACTER; size++) {
        char character[XO_LONGEST_CHARACTER], text[64], *in = character, *out = text;
        size_t left = size, room = sizeof text;
        memcpy(character, bytes, size);
        iconv(charset->converter, &in, &left, &out, &room);
        if (left < size)
            return size - left;
    }
    return 0;
}

bool xo_is_utf8(const char *bytes, size_t length)
{
    uint32_t character = 0;
    for (size_t at = 0, size = 0; at < length; at += size)
        if ((size = xo_utf8_decode(bytes + at, length - at, &character)) == 0)
            return false;
    return true;
}

static uint32_t as_meant(uint32_t character, bool has_yen)
{
    enum { YEN = 0xA5, OVERLINE = 0x203E };
    if (has_yen && (character == YEN || character == OVERLINE))
        return character == YEN ? '\\' : '~';
    return character ? character : XO_REPLACEMENT_CHARACTER;
}

/* From UTF-8, or else from Latin-1. */
static void put_characters(xo_buffer *out, const char *bytes, size_t length, bool has_yen)
{
    bool utf8 = xo_is_utf8(bytes, length);
    char *end = xo_buffer_reserve(out, XO_UTF8_MAX * length);
    for (size_t at = 0; end && at < length;) {
        uint32_t character = (unsigned char)bytes[at];
        at += utf8 ? xo_utf8_decode(bytes + at, length - at, &character) : 1;
        end += xo_utf8_encode(as_meant(character, has_yen), end);
    }
    if (end)
        xo_buffer_commit(out, end);
}

bool xo_put_decoded(xo_buffer *out, xo_charset *charset, const char *bytes, size_t length)
{
    if (!charset->is_open)
        return false;
    xo_buffer text = {0};
    size_t room = length * 3 * XO_UTF8_MAX; /* in TSCII, a byte may be four characters */
    char *end = xo_buffer_reserve(&text, room);
    bool fits = end && convert(charset, bytes, length, &end, room);
    if (fits)
        put_characters(out, text.data, (size_t)(end - text.data), charset->has_yen);
    out->failed = out->failed || text.failed;
    xo_buffer_destroy(&text);
    return fits;
}

void xo_put_undeclared(xo_buffer *out, const char *bytes, size_t length)
{
    put_characters(out, bytes, length, false);
}

void xo_put_as_bytes(xo_buffer *out, const char *text)
{
    size_t length = strlen(text);
    bool fits = xo_is_utf8(text, length);
    for (size_t at = 0; at < length; at++)
        fits = fits && (unsigned char)text[at] <= 0xC3;
    for (size_t at = 0; at < length;) {
        uint32_t byte = (unsigned char)text[at];
        at += fits ? xo_utf8_decode(text + at, length - at, &byte) : 1;
        xo_put_char(out, (char)byte);
    }
}
