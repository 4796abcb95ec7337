#include "charset.h"

#include <iconv.h>
#include <stdint.h>
#include <string.h>
#include <strings.h>

#include "utf8.h"

xo_charset xo_charset_named(const char *name, size_t length)
{
    /* A file chooses among these families only, and not among all of iconv's modules. */
    static const struct {
        const char *start;
        bool single_byte;
    } families[] = {{"utf-8", true}, {"utf8", true},        {"iso-8859", true}, {"iso8859", true},
                    {"latin", true}, {"windows-125", true}, {"cp125", true},    {"koi8", true},
                    {"euc-", true},  {"gb", false},         {"big5", false},    {"shift", false},
                    {"sjis", false}, {"cp9", false}};
    xo_charset charset = {"", false};
    for (size_t i = 0; i < XO_COUNT(families) && length < sizeof charset.name; i++) {
        size_t start = strlen(families[i].start);
        if (length >= start && strncasecmp(name, families[i].start, start) == 0 &&
            !memchr(name, '/', length)) {
            memcpy(charset.name, name, length);
            charset.single_byte = families[i].single_byte;
        }
    }
    return charset;
}

static bool is_utf8(const char *bytes, size_t length)
{
    uint32_t character = 0;
    for (size_t at = 0, size = 0; at < length; at += size)
        if ((size = xo_utf8_decode(bytes + at, length - at, &character)) == 0)
            return false;
    return true;
}

static bool put_converted(xo_buffer *out, const char *charset, const char *bytes, size_t length)
{
    size_t room = XO_UTF8_MAX * length;
    char *end = xo_buffer_reserve(out, room), *rest = NULL;
    if (!end || !*charset || memchr(bytes, 0, length))
        return false;
    iconv_t converter = iconv_open("UTF-8", charset);
    if ((intptr_t)converter == -1)
        return false;
    memcpy(&rest, &bytes, sizeof rest); /* iconv doesn't write to it, but lacks the const */
    bool converted = iconv(converter, &rest, &length, &end, &room) != (size_t)-1;
    iconv_close(converter);
    if (converted)
        xo_buffer_commit(out, end);
    return converted;
}

void xo_put_decoded(xo_buffer *out, const xo_charset *charset, const char *bytes, size_t length)
{
    bool utf8 = is_utf8(bytes, length);
    if (!utf8 && put_converted(out, charset->name, bytes, length))
        return;
    char *end = xo_buffer_reserve(out, XO_UTF8_MAX * length);
    for (size_t at = 0; end && at < length;) {
        uint32_t character = (unsigned char)bytes[at];
        at += utf8 ? xo_utf8_decode(bytes + at, length - at, &character) : 1;
        end += xo_utf8_encode(character ? character : XO_REPLACEMENT_CHARACTER, end);
    }
    if (end)
        xo_buffer_commit(out, end);
}
