#ifndef XO_UTF8_H
#define XO_UTF8_H

#include <stddef.h>
#include <stdint.h>

enum { XO_UTF8_MAX = 4, XO_REPLACEMENT_CHARACTER = 0xFFFD };

/* The length of the character that `bytes` start with, or 0 if they aren't valid UTF-8. */
size_t xo_utf8_decode(const char *bytes, size_t length, uint32_t *character);

/* Writes up to XO_UTF8_MAX bytes, and returns how many. */
size_t xo_utf8_encode(uint32_t character, char *bytes);

#endif
