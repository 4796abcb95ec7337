#include "java_source.h"

#include <ctype.h>
#include <stdbool.h>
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

static bool is_name(token found)
{
    return found.length > 0 && is_letter(*found.start);
}

/* Gives the package's last token. A package that no folder or JVM would take is blanked out. */
static token read_package(token keyword, xo_buffer *package)
{
    token last = keyword;
    bool is_plain = !is(token_after(keyword), "java");
    for (bool wants_name = true; token_after(last).length > 0; wants_name = !wants_name) {
        last = token_after(last);
        if (is(last, ";"))
            break;
        is_plain = is_plain && (wants_name ? is_name(last) : is(last, "."));
        xo_put_bytes(package, last.start, last.length);
    }
    xo_put_char(package, '.');
    if (is_plain && package->length > 1)
        return last;
    xo_buffer_clear(package);
    for (token now = keyword; now.length > 0 && now.start <= last.start; now = token_after(now))
        memset(now.start, ' ', now.length);
    return last;
}

static void add_type(xo_java_outline *outline, xo_java_type type)
{
    if (outline->count < XO_COUNT(outline->types))
        outline->types[outline->count++] = type;
}

void xo_outline_java(char *text, xo_java_outline *outline)
{
    *outline = (xo_java_outline){.main_type = {"Main", (int)strlen("Main"), NULL}};
    long depth = 0;
    char *modifier = NULL;
    bool is_chosen = false;
    for (token now = token_after((token){text, 0}); now.length > 0; now = token_after(now)) {
        depth += (int)is(now, "{") - (int)is(now, "}");
        if (depth == 0 && is(now, "package"))
            now = read_package(now, &outline->package);
        if (depth == 0 && is(now, "public"))
            modifier = now.start;
        if (depth == 0 && starts_type(now) && is_name(token_after(now))) {
            token name = token_after(now);
            add_type(outline, (xo_java_type){name.start, (int)name.length, modifier});
            modifier = NULL;
        }
        bool is_main = is(now, "void") && is(token_after(now), "main");
        outline->has_main = outline->has_main || is_main;
        if (is_main && depth == 1 && outline->count > 0 &&
            (!is_chosen ||
             (!outline->main_type.modifier && outline->types[outline->count - 1].modifier))) {
            outline->main_type = outline->types[outline->count - 1];
            is_chosen = true;
        }
    }
}

void xo_keep_one_public(xo_java_outline *outline, xo_java_type kept)
{
    for (size_t i = 0; i < outline->count; i++) {
        xo_java_type type = outline->types[i];
        bool is_kept =
            type.length == kept.length && memcmp(type.name, kept.name, (size_t)kept.length) == 0;
        if (type.modifier)
            memcpy(type.modifier, is_kept ? "public" : "      ", sizeof "public" - 1);
    }
}
