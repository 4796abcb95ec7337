#include "java_source.h"

#include <ctype.h>
#include <stdbool.h>
#include <stdio.h>
#include <string.h>

typedef struct {
    char *start;
    size_t length; /* 0 at the end of the text */
} token;

static bool is_letter(char c)
{
    return isalnum((unsigned char)c) || c == '_' || c == '$' || (unsigned char)c >= 0x80;
}

static char *skip_blanks(char *at)
{
    for (;;) {
        at += strspn(at, " \t\r\n\f");
        char *end = strncmp(at, "/*", 2) == 0 ? strstr(at + 2, "*/") : NULL;
        if (end)
            at = end + 2;
        else if (strncmp(at, "/*", 2) == 0)
            return at + strlen(at);
        else if (strncmp(at, "//", 2) == 0)
            at += strcspn(at, "\r\n");
        else
            return at;
    }
}

static size_t literal_length(const char *text)
{
    size_t quotes = strncmp(text, "\"\"\"", 3) == 0 ? 3 : 1, at = quotes;
    while (text[at] && strncmp(text + at, text, quotes) != 0)
        at += text[at] == '\\' && text[at + 1] ? 2 : 1;
    return text[at] ? at + quotes : at;
}

static token token_after(token before)
{
    token next = {skip_blanks(before.start + before.length), 0};
    while (is_letter(next.start[next.length]))
        next.length++;
    if (next.length == 0 && *next.start)
        next.length = *next.start == '"' || *next.start == '\'' ? literal_length(next.start) : 1;
    return next;
}

static bool is(token found, const char *word)
{
    return found.length == strlen(word) && strncmp(found.start, word, found.length) == 0;
}

static bool starts_type(token found)
{
    return is(found, "class") || is(found, "interface") || is(found, "enum") || is(found, "record");
}

void xo_loosen_java(char *text, char *main_class, size_t room)
{
    token type = {text, 0}, chosen = {text, 0};
    long depth = 0;
    bool in_package = false;
    for (token now = token_after((token){text, 0}); now.length > 0; now = token_after(now)) {
        depth += (int)is(now, "{") - (int)is(now, "}");
        if (depth == 0 && starts_type(now))
            type = token_after(now);
        if (depth == 1 && chosen.length == 0 && is(now, "void") && is(token_after(now), "main"))
            chosen = type;
        bool is_unwanted = in_package || (depth == 0 && (is(now, "package") || is(now, "public")));
        in_package = (in_package || is(now, "package")) && is_unwanted && !is(now, ";");
        if (is_unwanted)
            memset(now.start, ' ', now.length);
    }
    if (chosen.length > 0 && is_letter(*chosen.start))
        snprintf(main_class, room, "%.*s", (int)chosen.length, chosen.start);
    else
        snprintf(main_class, room, "Main");
}
