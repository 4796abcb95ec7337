#include "board_marks.h"

#include <string.h>

#include "utf8.h"

static bool starts_with(xo_span text, xo_span start)
{
    return text.length >= start.length && *text.bytes == *start.bytes &&
           memcmp(text.bytes, start.bytes, start.length) == 0;
}

static xo_span span_of(const char *text)
{
    return (xo_span){text, strlen(text)};
}

static xo_span after(xo_span text, size_t length)
{
    return (xo_span){text.bytes + length, text.length - length};
}

bool xo_parse_marks(const char *text, xo_board_marks *marks)
{
    static const xo_board_marks usual = {
        {{"X", 1}, {"O", 1}, {".", 1}, {"x", 1}, {"o", 1}, {"_", 1}, {"-", 1}}, "XO.XO..", false};
    *marks = usual;
    if (!text)
        return true;
    *marks = (xo_board_marks){.cells = "XO.", .has_digits = strpbrk(text, "0123456789") != NULL};
    for (int i = 0; i < 3; i++) {
        xo_span mark = marks->texts[i] = (xo_span){text, strcspn(text, ",\r\n")};
        if (mark.length == 0 || text[mark.length] != (i < 2 ? ',' : '\0'))
            return false;
        for (int earlier = 0; earlier < i; earlier++)
            if (marks->texts[earlier].length == mark.length &&
                starts_with(mark, marks->texts[earlier]))
                return false;
        text += mark.length + 1;
    }
    return true;
}

bool xo_are_marks(const char *text)
{
    xo_board_marks marks;
    return xo_parse_marks(text, &marks);
}

/* The longest, since one may start like another. Its length is 0 if there is none. */
static xo_piece match_mark(const xo_board_marks *marks, xo_span rest)
{
    xo_piece found = {XO_PIECE_CELL, 0, 0};
    for (size_t i = 0; marks->cells[i]; i++)
        if (marks->texts[i].length > found.length && starts_with(rest, marks->texts[i]))
            found = (xo_piece){XO_PIECE_CELL, marks->texts[i].length, marks->cells[i]};
    return found;
}

/* What makes a float of a whole number: "." or ".0", or ".000e+00". */
static size_t float_ending(const xo_board_marks *marks, xo_span rest)
{
    if (!starts_with(rest, span_of(".")) || match_mark(marks, rest).length > 0)
        return 0;
    size_t length = 1;
    while (length < rest.length && rest.bytes[length] == '0')
        length++;
    bool has_exponent = starts_with(after(rest, length), span_of("e+00")) ||
                        starts_with(after(rest, length), span_of("E+00"));
    return length + (has_exponent ? strlen("e+00") : 0);
}

/* 0.1 is not the two cells 0. and 1, so a float must end where its digits do. */
static xo_piece match_cell(const xo_board_marks *marks, xo_span rest)
{
    xo_piece cell = match_mark(marks, rest);
    if (!marks->has_digits)
        return cell;
    if (cell.length == 0 && starts_with(rest, span_of("-0"))) { /* a negated float */
        cell = match_mark(marks, after(rest, 1));
        cell.length += cell.length > 0;
    }
    if (cell.length == 0 || !xo_is_digit(rest.bytes[cell.length - 1]))
        return cell;
    size_t ending = float_ending(marks, after(rest, cell.length)), end = cell.length + ending;
    if (ending > 0 && !(end < rest.length && xo_is_digit(rest.bytes[end])))
        cell.length = end;
    return cell;
}

/* The words that NumPy and PyTorch put round an array. They may start like a mark. */
static size_t array_words(xo_span rest)
{
    if (starts_with(rest, span_of("dtype="))) {
        const char *close = memchr(rest.bytes, ')', rest.length);
        return close ? (size_t)(close - rest.bytes) : 0;
    }
    if (starts_with(rest, span_of("array(")))
        return strlen("array(");
    return starts_with(rest, span_of("tensor(")) ? strlen("tensor(") : 0;
}

static bool is_gap(uint32_t character)
{
    enum { NO_BREAK_SPACE = 0xA0, BOX_BAR = 0x2502, BYTE_ORDER_MARK = 0xFEFF };
    enum { FIRST_CURLY_QUOTE = 0x2018, LAST_CURLY_QUOTE = 0x201E };
    if (character < 0x80)
        return character && strchr(" \t,;|'\"[](){}", (int)character);
    return character == NO_BREAK_SPACE || character == BOX_BAR || character == BYTE_ORDER_MARK ||
           (character >= FIRST_CURLY_QUOTE && character <= LAST_CURLY_QUOTE);
}

xo_piece xo_next_piece(const xo_board_marks *marks, xo_span rest)
{
    size_t words = *rest.bytes >= 'a' ? array_words(rest) : 0;
    if (words > 0)
        return (xo_piece){XO_PIECE_GAP, words, 0};
    xo_piece cell = match_cell(marks, rest);
    if (cell.length > 0)
        return cell;
    uint32_t character = 0;
    size_t length = xo_utf8_decode(rest.bytes, rest.length, &character);
    if (length > 0 && is_gap(character))
        return (xo_piece){XO_PIECE_GAP, length, 0};
    return (xo_piece){*rest.bytes == '/' ? XO_PIECE_SLASH : XO_PIECE_UNKNOWN, length ? length : 1,
                      0};
}
