#include "crash_text.h"

#include <stdio.h>
#include <string.h>
#include <sys/wait.h>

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

static void take_line(xo_crash_text *lines)
{
    const char *line = lines->line;
    if (is_footer(line))
        return;
    bool is_fault = !lines->indented && (*lines->frame || names_fault(line));
    if (is_fault) {
        memcpy(lines->fault, line, XO_LINE_ROOM);
        memcpy(lines->detail, lines->frame, XO_LINE_ROOM);
        *lines->frame = *lines->last = '\0';
    } else if (lines->indented && starts_with(line, "File \"")) {
        memcpy(lines->frame, line, XO_LINE_ROOM);
    } else if (lines->indented && lines->after_fault && !*lines->detail) {
        memcpy(lines->detail, line, XO_LINE_ROOM);
    } else if (!lines->indented || !*lines->fault) {
        memcpy(lines->last, line, XO_LINE_ROOM);
    }
    lines->after_fault = is_fault;
}

static void end_line(xo_crash_text *lines)
{
    lines->line[lines->length] = '\0';
    if (lines->length > 0)
        take_line(lines);
    lines->length = 0;
    lines->indented = lines->after_return = false;
}

static void add(xo_crash_text *lines, char c)
{
    if (lines->length + 1 < XO_LINE_ROOM)
        lines->line[lines->length++] = (char)(c >= ' ' && c <= '~' ? c : '?');
}

void xo_crash_text_read(xo_crash_text *lines, const char *bytes, size_t size)
{
    for (const char *at = bytes; at < bytes + size; at++) {
        /* Inside a line it is often the very fault, as in a shell's "\r: not found". */
        if (lines->after_return && *at != '\n') {
            add(lines, '\\');
            add(lines, 'r');
        }
        lines->after_return = *at == '\r';
        if (*at == '\n')
            end_line(lines);
        else if (lines->length == 0 && (*at == ' ' || *at == '\t'))
            lines->indented = true;
        else if (*at != '\r')
            add(lines, *at);
    }
}

void xo_crash_text_end(xo_crash_text *lines, char text[XO_CRASH_TEXT_ROOM])
{
    end_line(lines);
    snprintf(text, XO_CRASH_TEXT_ROOM, "%s%s%s%s%s", lines->fault, *lines->detail ? " | " : "",
             lines->detail, *lines->fault && *lines->last ? " | " : "", lines->last);
}

void xo_describe_exit(int status, const char *crash_text, char *into, size_t room)
{
    const char *joint = *crash_text ? ": " : "";
    if (WIFSIGNALED(status))
        snprintf(into, room, "killed by signal %d (%s)%s%s", WTERMSIG(status),
                 strsignal(WTERMSIG(status)), joint, crash_text);
    else
        snprintf(into, room, "exit status %d%s%s", WEXITSTATUS(status), joint, crash_text);
}
