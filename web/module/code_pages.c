/* The linker sends calls of iconv here, to make up for three things in wasi-libc's:
 * - It lacks Windows's names for three encodings.
 * - It lacks the characters that CP932 adds to Shift JIS. Their second byte may be that of '\' or
 *   ']', so to find a record's moves we must know them for characters, though not which they are.
 * - Some bad text makes it decode a surrogate, and it then writes outside its buffer
 *   (CVE-2025-26519). So we ask it for numbers, and write the UTF-8 ourselves. */
#include <errno.h>
#include <iconv.h>
#include <string.h>
#include <strings.h>

#include "report.h"
#include "utf8.h"

iconv_t __real_iconv_open(const char *to, const char *from);
iconv_t __wrap_iconv_open(const char *to, const char *from);
size_t __real_iconv(iconv_t converter, char **in, size_t *left, char **out, size_t *room);
size_t __wrap_iconv(iconv_t converter, char **in, size_t *left, char **out, size_t *room);

/* For an encoding with no state, this library always gives the same converter. */
static iconv_t shift_jis;

/* xocert converts only to UTF-8. */
iconv_t __wrap_iconv_open(const char *to, const char *from)
{
    static const char *const known_as[][2] = {
        {"CP932", "SJIS"}, {"Windows-31J", "SJIS"}, {"MS932", "SJIS"}, {"CP936", "GBK"},
        {"MS936", "GBK"},  {"Windows-936", "GBK"},  {"UHC", "CP949"}};
    (void)to;
    shift_jis = __real_iconv_open("UTF-32LE", "SJIS");
    for (size_t i = 0; i < XO_COUNT(known_as); i++)
        if (strcasecmp(from, known_as[i][0]) == 0)
            from = known_as[i][1];
    return __real_iconv_open("UTF-32LE", from);
}

static bool is_added_by_cp932(const char *bytes, size_t length)
{
    if (length < 2)
        return false;
    unsigned lead = (unsigned char)bytes[0], trail = (unsigned char)bytes[1];
    return (lead == 0x87 || (lead >= 0xEB && lead <= 0xFC)) && trail >= 0x40 && trail <= 0xFC &&
           trail != 0x7F;
}

typedef struct {
    uint32_t characters[2]; /* some of Big5's codes are two */
    size_t count, bytes;    /* no bytes were taken if errno tells of a fault */
} piece;

static piece decode_piece(iconv_t converter, char *in, size_t left)
{
    if (converter == shift_jis && is_added_by_cp932(in, left))
        return (piece){{XO_REPLACEMENT_CHARACTER}, 1, 2};
    piece next = {0};
    char *rest = in, *end = (char *)next.characters;
    size_t room = converter == shift_jis ? sizeof *next.characters : sizeof next.characters;
    __real_iconv(converter, &rest, &left, &end, &room);
    next.count = (size_t)(end - (char *)next.characters) / sizeof *next.characters;
    next.bytes = (size_t)(rest - in);
    return next;
}

static bool put_piece(const piece *next, char **out, size_t *room)
{
    char text[2 * XO_UTF8_MAX];
    size_t size = 0;
    for (const uint32_t *each = next->characters; each < next->characters + next->count; each++) {
        errno = EILSEQ;
        if ((*each >= 0xD800 && *each <= 0xDFFF) || *each > 0x10FFFF)
            return false;
        size += xo_utf8_encode(*each, text + size);
    }
    errno = E2BIG;
    if (size > *room)
        return false;
    memcpy(*out, text, size);
    *out += size;
    *room -= size;
    return true;
}

size_t __wrap_iconv(iconv_t converter, char **in, size_t *left, char **out, size_t *room)
{
    while (in && *left > 0) {
        piece next = decode_piece(converter, *in, *left);
        if (next.bytes == 0 || !put_piece(&next, out, room))
            return (size_t)-1;
        *in += next.bytes;
        *left -= next.bytes;
    }
    return 0;
}
