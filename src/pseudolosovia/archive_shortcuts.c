/* Each function looks at bytes that are known to be readable, and takes nothing that the plain
 * reader would refuse. The window's zero padding is not white space, so a value cut by the window's
 * end is left to that reader. */
#include "archive_shortcuts.h"

#include <string.h>

static inline uint32_t four_bytes(const char *text)
{
    const unsigned char *b = (const unsigned char *)text;
    return (uint32_t)b[0] | (uint32_t)b[1] << 8 | (uint32_t)b[2] << 16 | (uint32_t)b[3] << 24;
}

/* Looks at four bytes for one or two digits, perhaps after a minus sign, and then a space or a line
 * end. `size` includes that. Signs and lengths come in no order, so nothing branches on them. */
static inline bool scan_small_number(const char *at, int *value, size_t *size)
{
    uint32_t minus = at[0] == '-', bytes = four_bytes(at) >> (8 * minus);
    uint32_t lead = (bytes & 0xFF) - '0', next = (bytes >> 8 & 0xFF) - '0', two = next < 10;
    uint32_t after = bytes >> (8 + 8 * two) & 0xFF;
    *value = (int)(lead + two * (9 * lead + next)) * (1 - 2 * (int)minus);
    *size = 2 + minus + two;
    return (lead < 10) & (lead >= two) & ((after == ' ') | (after == '\n') | (after == '\r'));
}

enum { BLOCK = 512 };

static inline uint8_t mask(bool condition)
{
    return condition ? 0xFF : 0;
}

/* Reads the verdicts that end within a block, which starts between values. `verdicts` has room for
 * BLOCK / 2 + 1. Returns their number, or 0 if anything is amiss; `size` is the bytes used.
 */
static inline size_t scan_verdicts(const char *at, uint8_t most, int8_t *verdicts, size_t *size)
{
    uint8_t text[4][BLOCK], ends[BLOCK], faults[BLOCK], wrong = 0;
    int8_t values[BLOCK];
    /* Each byte is judged from the three before it alone. Compilers vectorise that only if those
     * come from shifted copies; from one array they carry them round the loop in registers. */
    for (size_t back = 0; back < 4; back++) {
        memset(text[back], ' ', back);
        memcpy(text[back] + back, at, BLOCK - back);
    }
    for (int i = 0; i < BLOCK; i++) {
        uint8_t c = text[0][i], back1 = text[1][i], back2 = text[2][i], back3 = text[3][i];
        uint8_t units = (uint8_t)(back1 - '0'), tens = (uint8_t)(back2 - '0');
        uint8_t digit = mask((uint8_t)(c - '0') < 10), minus = mask(c == '-');
        uint8_t space = mask(c == ' ') | mask(c == '\n') | mask(c == '\r') | mask(c == '\t');
        uint8_t one = mask(units < 10), two = mask(tens < 10), end = space & one;
        uint8_t amount = (uint8_t)(units + 10 * (two & tens));
        uint8_t negative = mask(back2 == '-') | (two & mask(back3 == '-'));
        ends[i] = end & 1;
        values[i] = (int8_t)((amount ^ negative) - negative);
        uint8_t stray = (uint8_t) ~(digit | minus | space);
        uint8_t bad_sign = (minus & mask(back1 > ' ')) | (space & mask(back1 == '-'));
        uint8_t bad_amount = (digit & one & two) | (end & (mask(tens == 0) | mask(amount > most)));
        faults[i] = stray | bad_sign | bad_amount;
    }
    for (int i = 0; i < BLOCK; i++)
        wrong |= faults[i];
    size_t count = 0;
    for (int i = 0; i < BLOCK; i += 2) {
        /* Two neighbouring bytes can't both end a value. */
        verdicts[count] = values[i + ends[i + 1]];
        count += ends[i] | ends[i + 1];
    }
    for (*size = BLOCK; *size > 0 && text[0][*size - 1] > ' ';)
        --*size;
    return wrong ? 0 : count;
}

/* Looks at up to 24 bytes, eight at a time. In either letter case, X has bit 4 set and O has not.
 * Returns the number of X, or -1 if a cell is neither letter. */
static inline int scan_board(const char *at, int cells, xo_bits *board)
{
    const uint64_t ones = UINT64_C(0x0101010101010101);
    uint64_t wrong = 0, counts = 0, bits = 0;
    for (int done = 0; done < cells; done += 8) {
        uint64_t bytes = four_bytes(at + done) | (uint64_t)four_bytes(at + done + 4) << 32;
        uint64_t wanted = cells - done < 8 ? (UINT64_C(1) << 8 * (cells - done)) - 1 : UINT64_MAX;
        uint64_t crosses = bytes >> 4 & ones & wanted;
        wrong |= ((bytes | ones * 0x20) ^ ones * 'o' ^ crosses * ('x' ^ 'o')) & wanted;
        bits |= crosses * UINT64_C(0x0102040810204080) >> 56 << done;
        counts += crosses;
    }
    *board = (xo_bits)bits;
    return wrong ? -1 : (int)(counts * ones >> 56);
}

static size_t take_numbers(xo_input *input, int least, int most, size_t wanted, int8_t *numbers)
{
    size_t taken = 0, size = 0, count = 0;
    /* Only while a block can't hold more verdicts than are wanted. */
    while (least == -most && wanted - taken > BLOCK / 2 && xo_input_fill(input, BLOCK) &&
           (count = scan_verdicts(input->at, (uint8_t)most, numbers + taken, &size)) > 0) {
        xo_input_consume(input, size);
        taken += count;
    }
    const char *at = input->at;
    for (int value = 0;
         taken < wanted && scan_small_number(at, &value, &size) && value >= least && value <= most;
         at += size)
        numbers[taken++] = (int8_t)value;
    xo_input_consume(input, (size_t)(at - input->at));
    return taken;
}

static size_t take_boards(xo_input *input, int cells, size_t wanted, xo_lookup *lookups)
{
    size_t taken = 0;
    const char *at = input->at;
    for (xo_bits board = 0; taken < wanted; at += cells + 1) {
        at += *at == '\n'; /* the rest of a CRLF */
        if (!xo_is_balanced(scan_board(at, cells, &board), cells) || !xo_is_space(at[cells]))
            break;
        lookups[taken++] = (xo_lookup){.board = board};
    }
    xo_input_consume(input, (size_t)(at - input->at));
    return taken;
}

const xo_archive_shortcuts xo_vectorised_shortcuts = {take_numbers, take_boards};
