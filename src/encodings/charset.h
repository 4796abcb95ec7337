/* A record's text, from its encoding to UTF-8. */
#ifndef XO_CHARSET_H
#define XO_CHARSET_H

#include <iconv.h>

#include "buffer.h"

/* An encoding that writes ASCII as ASCII. Zeroed, it is closed, and fits no text. */
typedef struct {
    bool is_open;
    iconv_t converter;
    bool has_yen; /* iconv gives a yen sign and an overline for '\' and '~' */
} xo_charset;

/* Leaves it closed if the name is of no such encoding. False if memory runs out. */
bool xo_charset_open(xo_charset *charset, const char *name);
void xo_charset_close(xo_charset *charset);

/* Editors and browsers read some labels as larger encodings, so files have those letters too.
 * A label stays as it is if iconv lacks the larger one, as musl's lacks CP932. */
const char *xo_as_editors_read(const char *label);

bool xo_is_encoding(const char *name);

/* Whether a file may ask for this encoding. The user may ask for any. */
bool xo_is_common_encoding(const char *name);

/* A byte that is one character, and the same, in every charset. */
static inline bool xo_is_plain(int c)
{
    return (c >= ' ' && c < 0x80) || c == '\n' || c == '\r' || c == '\t';
}

/* The length of the next character or shift, or 0 if the bytes start with neither. Some encodings
 * have a state, so restart, and then pass the characters in order. */
enum { XO_LONGEST_CHARACTER = 8 };
size_t xo_charset_step(xo_charset *charset, const char *bytes, size_t length);
void xo_charset_restart(xo_charset *charset);

/* False, with nothing written, if the bytes don't fit the charset. */
bool xo_put_decoded(xo_buffer *out, xo_charset *charset, const char *bytes, size_t length);

bool xo_is_utf8(const char *bytes, size_t length);

/* For bytes in no known encoding: UTF-8 if they are, or else Latin-1, which loses none of them. */
void xo_put_undeclared(xo_buffer *out, const char *bytes, size_t length);

/* The reverse: Latin-1 if the text fits in that, or else UTF-8. */
void xo_put_as_bytes(xo_buffer *out, const char *text);

/* Whether the text starts with U+0080 to U+009F in UTF-8, which a terminal may act on. */
static inline bool xo_is_c1_control(const char *text)
{
    return (unsigned char)text[0] == 0xC2 && (unsigned char)text[1] >> 5 == 4;
}

#endif
