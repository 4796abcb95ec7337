#include "last_words.h"

#include <stdio.h>
#include <string.h>

#include "report.h"

static bool starts_with(const char *text, const char *start)
{
    return strncmp(text, start, strlen(start)) == 0;
}

/* Java, Node, Pascal and the sanitizers name the fault first, and then go on for many lines. */
static bool names_fault(const char *line)
{
    static const char *const signs[] = {
        "Error",    "error", "ERROR", "Exception", "exception", "Assertion", "terminate called",
        "SUMMARY: "};
    for (size_t i = 0; i < XO_COUNT(signs); i++)
        if (strstr(line, signs[i]))
            return true;
    return false;
}

/* What Node prints after any fault. */
static bool is_footer(const char *line)
{
    return starts_with(line, "Node.js v") || starts_with(line, "(Use `node") || !strcmp(line, "}");
}

static void take_line(xo_last_words *words)
{
    const char *line = words->line;
    if (is_footer(line))
        return;
    bool is_fault = !words->indented && (*words->frame || names_fault(line));
    if (is_fault) {
        memcpy(words->fault, line, XO_LINE_ROOM);
        memcpy(words->detail, words->frame, XO_LINE_ROOM);
        *words->frame = *words->last = '\0';
    } else if (words->indented && starts_with(line, "File \"")) {
        memcpy(words->frame, line, XO_LINE_ROOM);
    } else if (words->indented && words->after_fault && !*words->detail) {
        memcpy(words->detail, line, XO_LINE_ROOM);
    } else if (!words->indented || !*words->fault) {
        memcpy(words->last, line, XO_LINE_ROOM);
    }
    words->after_fault = is_fault;
}

static void end_line(xo_last_words *words)
{
    words->line[words->length] = '\0';
    if (words->length > 0)
        take_line(words);
    words->length = 0;
    words->indented = words->after_return = false;
}

static void add(xo_last_words *words, char c)
{
    if (words->length + 1 < XO_LINE_ROOM)
        words->line[words->length++] = (char)(c >= ' ' && c <= '~' ? c : '?');
}

void xo_last_words_read(xo_last_words *words, const char *bytes, size_t size)
{
    for (const char *at = bytes; at < bytes + size; at++) {
        /* Inside a line it is often the very fault, as in a shell's "\r: not found". */
        if (words->after_return && *at != '\n') {
            add(words, '\\');
            add(words, 'r');
        }
        words->after_return = *at == '\r';
        if (*at == '\n')
            end_line(words);
        else if (words->length == 0 && (*at == ' ' || *at == '\t'))
            words->indented = true;
        else if (*at != '\r')
            add(words, *at);
    }
}

void xo_last_words_end(xo_last_words *words, char text[XO_LAST_WORDS_ROOM])
{
    end_line(words);
    snprintf(text, XO_LAST_WORDS_ROOM, "%s%s%s%s%s", words->fault, *words->detail ? " | " : "",
             words->detail, *words->fault && *words->last ? " | " : "", words->last);
}
