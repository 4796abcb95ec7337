#include "words.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

static int read_byte(xo_words *text)
{
    if (text->at == text->size && text->source.read && text->total <= text->limit) {
        long size = text->source.read(text->source.context, text->block, sizeof text->block);
        text->error = size >= 0 ? 0 : errno ? errno : EIO;
        text->at = 0;
        text->size = size > 0 ? (size_t)size : 0;
        text->total += text->size;
    }
    return text->at < text->size ? (unsigned char)text->block[text->at++] : (int)XO_END;
}

void xo_next_word(xo_words *text)
{
    for (; xo_is_space(text->next); text->next = read_byte(text))
        text->line += text->next == '\n';
    text->length = 0;
    while (text->next != XO_END && !xo_is_space(text->next) &&
           text->length + 1 < sizeof text->word) {
        text->word[text->length++] = (char)text->next;
        text->next = read_byte(text);
    }
    text->word[text->length] = '\0';
}

void xo_words_init(xo_words *text, xo_source source, size_t limit)
{
    memset(text, 0, sizeof *text);
    text->source = source;
    text->limit = limit;
    text->line = 1;
    int first = text->next = read_byte(text);
    xo_next_word(text);
    if (xo_is_space(first) || strncmp(text->word, XO_BYTE_ORDER_MARK, 3) != 0)
        return;
    text->length -= 3;
    memmove(text->word, text->word + 3, text->length + 1);
    if (text->length == 0)
        xo_next_word(text);
}

bool xo_take_word(xo_words *text, const char *word)
{
    bool found = text->length == strlen(word) && strcmp(text->word, word) == 0;
    if (found)
        xo_next_word(text);
    return found;
}

/* A word is a plain 32-bit integer just when writing its value gives it back. */
bool xo_take_integer(xo_words *text, int32_t *value)
{
    char spelt[16];
    *value = (int32_t)strtoll(text->word, NULL, 10);
    snprintf(spelt, sizeof spelt, "%ld", (long)*value);
    return xo_take_word(text, spelt);
}

bool xo_expected(const xo_words *text, const char *what, xo_report *ruling)
{
    if (text->error)
        return xo_say(ruling, XO_FAILED, "cannot read: %s", strerror(text->error));
    xo_say(ruling, XO_MALFORMED, "expected %s, found ", what);
    ruling->line = text->line;
    if (text->length == 0)
        return xo_report_add(ruling, "the end of the text");
    bool utf16 = !strncmp(text->word, "\xFF\xFE", 2) || !strncmp(text->word, "\xFE\xFF", 2);
    return xo_report_add(ruling, "'%s'%s", xo_excerpt_of(text->word, text->length).text,
                         utf16 ? " (UTF-16 text? Save it as UTF-8)" : "");
}

bool xo_expect_end(const xo_words *text, xo_report *ruling)
{
    return (text->length == 0 && !text->error) || xo_expected(text, "nothing more", ruling);
}
