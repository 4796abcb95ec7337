/* Fast paths for the values of Pseudolosovia's input, in their usual spellings. Each looks at bytes
 * that are known to be readable, and takes nothing that the slow path would refuse. */
#ifndef XO_ARCHIVE_SCAN_H
#define XO_ARCHIVE_SCAN_H

#include <stddef.h>
#include <string.h>

#include "pseudolosovia.h"

static inline uint32_t xo_four_bytes(const char *text)
{
    const unsigned char *b = (const unsigned char *)text;
    return (uint32_t)b[0] | (uint32_t)b[1] << 8 | (uint32_t)b[2] << 16 | (uint32_t)b[3] << 24;
}

/* Looks at four bytes for one or two digits, perhaps after a minus sign, and then a space or a line
 * end. `size` includes that. Signs and lengths come in no order, so nothing branches on them. */
static inline bool xo_scan_small_number(const char *at, int *value, size_t *size)
{
    uint32_t minus = at[0] == '-', bytes = xo_four_bytes(at) >> (8 * minus);
    uint32_t lead = (bytes & 0xFF) - '0', next = (bytes >> 8 & 0xFF) - '0', two = next < 10;
    uint32_t after = bytes >> (8 + 8 * two) & 0xFF;
    *value = (int)(lead + two * (9 * lead + next)) * (1 - 2 * (int)minus);
    *size = 2 + minus + two;
    return (lead < 10) & (lead >= two) & ((after == ' ') | (after == '\n') | (after == '\r'));
}

enum { XO_SCAN_BLOCK = 512 };

static inline uint8_t xo_mask(bool condition)
{
    return condition ? 0xFF : 0;
}

/* Reads the verdicts that end within a block, which starts between values. `verdicts` has room for
 * XO_SCAN_BLOCK / 2 + 1. Returns their number, or 0 if anything is amiss; `size` is the bytes used.
 */
static inline size_t xo_scan_verdicts(const char *at, uint8_t most, int8_t *verdicts, size_t *size)
{
    uint8_t text[4][XO_SCAN_BLOCK], ends[XO_SCAN_BLOCK], faults[XO_SCAN_BLOCK], wrong = 0;
    int8_t values[XO_SCAN_BLOCK];
    /* Each byte is judged from the three before it alone. Compilers vectorise that only if those
     * come from shifted copies; from one array they carry them round the loop in registers. */
    for (size_t back = 0; back < 4; back++) {
        memset(text[back], ' ', back);
        memcpy(text[back] + back, at, XO_SCAN_BLOCK - back);
    }
    for (int i = 0; i < XO_SCAN_BLOCK; i++) {
        uint8_t c = text[0][i], back1 = text[1][i], back2 = text[2][i], back3 = text[3][i];
        uint8_t units = (uint8_t)(back1 - '0'), tens = (uint8_t)(back2 - '0');
        uint8_t digit = xo_mask((uint8_t)(c - '0') < 10), minus = xo_mask(c == '-');
        uint8_t space =
            xo_mask(c == ' ') | xo_mask(c == '\n') | xo_mask(c == '\r') | xo_mask(c == '\t');
        uint8_t one = xo_mask(units < 10), two = xo_mask(tens < 10), end = space & one;
        uint8_t amount = (uint8_t)(units + 10 * (two & tens));
        uint8_t negative = xo_mask(back2 == '-') | (two & xo_mask(back3 == '-'));
        ends[i] = end & 1;
        values[i] = (int8_t)((amount ^ negative) - negative);
        uint8_t stray = (uint8_t) ~(digit | minus | space);
        uint8_t bad_sign = (minus & xo_mask(back1 > ' ')) | (space & xo_mask(back1 == '-'));
        uint8_t bad_amount =
            (digit & one & two) | (end & (xo_mask(tens == 0) | xo_mask(amount > most)));
        faults[i] = stray | bad_sign | bad_amount;
    }
    for (int i = 0; i < XO_SCAN_BLOCK; i++)
        wrong |= faults[i];
    size_t count = 0;
    for (int i = 0; i < XO_SCAN_BLOCK; i += 2) {
        /* Two neighbouring bytes can't both end a value. */
        verdicts[count] = values[i + ends[i + 1]];
        count += ends[i] | ends[i + 1];
    }
    for (*size = XO_SCAN_BLOCK; *size > 0 && text[0][*size - 1] > ' ';)
        --*size;
    return wrong ? 0 : count;
}

/* Looks at up to 24 bytes, eight at a time. In either letter case, X has bit 4 set and O has not.
 * Returns the number of X, or -1 if a cell is neither letter. */
static inline int xo_scan_board(const char *at, int cells, xo_bits *board)
{
    const uint64_t ones = UINT64_C(0x0101010101010101);
    uint64_t wrong = 0, counts = 0, bits = 0;
    for (int done = 0; done < cells; done += 8) {
        uint64_t bytes = xo_four_bytes(at + done) | (uint64_t)xo_four_bytes(at + done + 4) << 32;
        uint64_t wanted = cells - done < 8 ? (UINT64_C(1) << 8 * (cells - done)) - 1 : UINT64_MAX;
        uint64_t crosses = bytes >> 4 & ones & wanted;
        wrong |= ((bytes | ones * 0x20) ^ ones * 'o' ^ crosses * ('x' ^ 'o')) & wanted;
        bits |= crosses * UINT64_C(0x0102040810204080) >> 56 << done;
        counts += crosses;
    }
    *board = (xo_bits)bits;
    return wrong ? -1 : (int)(counts * ones >> 56);
}

#endif
