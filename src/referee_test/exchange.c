#include "exchange.h"

#include <string.h>

#include "json/json_write.h"

static const char *const names[XO_WORDS] = {"-", "X", "O", "draw", "illegal"};

const char *xo_word_name(xo_word word)
{
    return names[word];
}

void xo_put_request(xo_buffer *out, xo_variant variant, const xo_cell *moves, int count)
{
    xo_putf(out, "{\"rows\":%d,\"cols\":%d,\"k\":%d", variant.rows, variant.cols, variant.k);
    xo_put_cells(out, "moves", moves, (size_t)count);
    xo_put(out, "}\n");
}

xo_span xo_split_off_word(const char **at, const char *end)
{
    const char *start = *at;
    while (start < end && xo_is_space(*start))
        start++;
    for (*at = start; *at < end && !xo_is_space(**at);)
        ++*at;
    return (xo_span){start, (size_t)(*at - start)};
}

/* XO_WORDS if it is none. */
static xo_word word_named(xo_span text)
{
    xo_word word = 0;
    while (word < XO_WORDS && !(*names[word] == *text.bytes && strlen(names[word]) == text.length &&
                                memcmp(names[word], text.bytes, text.length) == 0))
        word++;
    return word;
}

xo_checked_words xo_check_words(const xo_ruling *ruling, const xo_buffer *text)
{
    const char *at = text->data, *end = at + text->length;
    const char *line_end = memchr(at, '\n', text->length);
    xo_checked_words found = {.code = XO_ALL_RIGHT};
    /* What follows a wrong word or a refused foul is about another game than ours. */
    bool parted = false;
    for (xo_span next; (next = xo_split_off_word(&at, end)).length > 0;) {
        xo_word word = word_named(next);
        if (word == XO_WORDS ||
            (next.bytes > line_end && (parted || found.words == ruling->length)))
            return (xo_checked_words){XO_STRAY_TEXT, .stray = next};
        if (next.bytes > line_end)
            break;
        int move = ++found.words;
        if (parted || move > ruling->length || word == xo_due_word(ruling, move))
            continue;
        parted = true;
        if (!xo_is_refused_foul(ruling, move, word))
            found = (xo_checked_words){XO_WRONG_WORD, move, move, .word = word};
    }
    if (found.words > ruling->length)
        found.code = XO_TOO_MANY_WORDS;
    else if (found.words < ruling->length && !parted)
        found.code = XO_TOO_FEW_WORDS;
    return found;
}
