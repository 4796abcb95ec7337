#include "csv.h"

#include <string.h>

#include "escape.h"

/* Spreadsheets pass over spaces and quotes, and some take the full-width signs too. A sign alone,
 * such as the name of standard input, is no formula. */
static bool starts_formula(const char *text)
{
    static const char *const signs[] = {"=", "+", "-", "@", "＝", "＋", "－", "＠"};
    text += strspn(text, " \"");
    for (size_t i = 0; i < XO_COUNT(signs); i++)
        if (strncmp(text, signs[i], strlen(signs[i])) == 0)
            return text[strlen(signs[i])] != '\0';
    return false;
}

void put_csv_text(xo_buffer *out, const char *text)
{
    xo_buffer line = {0};
    xo_put_visible(&line, text);
    const char *start = xo_buffer_string(&line);
    xo_put_char(out, '"');
    for (const char *at = start; *at; at++) {
        /* Where the comma is a decimal sign, a spreadsheet starts a cell after each semicolon. */
        if ((at == start || at[-1] == ';') && starts_formula(at))
            xo_put_char(out, '\'');
        xo_put_repeated(out, *at, *at == '"' ? 2 : 1);
    }
    xo_put_char(out, '"');
    out->failed = out->failed || line.failed;
    xo_buffer_destroy(&line);
}
