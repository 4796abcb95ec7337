#include "utf8.h"

static const uint32_t utf8_least[XO_UTF8_MAX + 1] = {0, 0, 0x80, 0x800, 0x10000};

static size_t utf8_size(unsigned char lead)
{
    if (lead < 0xC0)
        return lead < 0x80 ? 1 : 0;
    if (lead < 0xF0)
        return lead < 0xE0 ? 2 : 3;
    return lead < 0xF8 ? 4 : 0;
}

size_t xo_utf8_decode(const char *bytes, size_t length, uint32_t *character)
{
    size_t size = length > 0 ? utf8_size((unsigned char)bytes[0]) : 0;
    if (size == 0 || size > length)
        return 0;
    uint32_t value = (unsigned char)bytes[0] & (size == 1 ? 0x7FU : 0x7FU >> size);
    for (size_t i = 1; i < size; i++) {
        if (((unsigned char)bytes[i] & 0xC0) != 0x80)
            return 0;
        value = value << 6 | ((unsigned char)bytes[i] & 0x3FU);
    }
    if (value < utf8_least[size] || value > 0x10FFFF || (value >= 0xD800 && value <= 0xDFFF))
        return 0;
    *character = value;
    return size;
}

size_t xo_utf8_encode(uint32_t character, char *bytes)
{
    static const unsigned char leads[XO_UTF8_MAX + 1] = {0, 0, 0xC0, 0xE0, 0xF0};
    size_t size = 1;
    while (size < XO_UTF8_MAX && character >= utf8_least[size + 1])
        size++;
    for (size_t i = size - 1; i > 0; i--) {
        bytes[i] = (char)(0x80 | (character & 0x3F));
        character >>= 6;
    }
    bytes[0] = (char)(leads[size] | character);
    return size;
}
