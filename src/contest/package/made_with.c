#include "made_with.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

#include "token.h"

static const char count_label[] = "# Tests: ";

/* As a shell reads it back, in printable ASCII. */
static void put_shell_word(xo_buffer *out, const char *word)
{
    static const char plain[] =
        "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789+,-./:=@_";
    bool quoted = !*word || word[strspn(word, plain)];
    xo_put(out, quoted ? " $'" : " ");
    for (; *word; word++)
        xo_putf(out, *word == ' ' || strchr(plain, *word) ? "%c" : "\\x%02X", (unsigned char)*word);
    xo_put(out, quoted ? "'" : "");
}

void xo_put_made_with(xo_buffer *out, char *const *arguments, size_t tests)
{
    xo_putf(out,
            "# xocert " XO_VERSION " made this package. Keep this file from contestants.\n"
            "%s%zu\nxocert package",
            count_label, tests);
    for (; *arguments; arguments++)
        put_shell_word(out, *arguments);
    xo_put(out, " DIR\n");
}

static bool read_comment(xo_made_with *record, xo_input *input, xo_report *report)
{
    enum { MOST_TESTS = 9999, LONGEST_NUMBER = 20 };
    if (xo_input_has(input, 0, count_label)) {
        xo_input_consume(input, strlen(count_label));
        size_t length = xo_word_length(input, LONGEST_NUMBER);
        if (!xo_parse_in_range(input->at, length, "the number of tests", 1, MOST_TESTS,
                               &record->tests, report))
            return xo_input_blame(input, 0, report);
    }
    for (int c; (c = xo_input_peek(input, 0)) != XO_END && c != '\n' && c != '\r';)
        xo_input_consume(input, 1);
    return true;
}

/* One byte, or one that is spelt \xHH. */
static char take_byte(xo_input *input)
{
    if (!xo_input_has(input, 0, "\\x") || !xo_input_fill(input, 4) ||
        !isxdigit((unsigned char)input->at[2]) || !isxdigit((unsigned char)input->at[3]))
        return *input->at++;
    const char digits[] = {input->at[2], input->at[3], '\0'};
    xo_input_consume(input, 4);
    return (char)strtol(digits, NULL, 16);
}

static bool ends_word(int c, bool quoted)
{
    return quoted ? c == '\'' : c == XO_END || xo_is_space(c);
}

/* Undoes put_shell_word. */
static bool read_word(xo_buffer *words, xo_input *input, xo_report *report)
{
    enum { LONGEST_COMMAND = 1 << 20 };
    bool quoted = xo_input_has(input, 0, "$'");
    xo_input_consume(input, quoted ? 2 : 0);
    for (int c; !ends_word(c = xo_input_peek(input, 0), quoted);) {
        char byte = '\0';
        if (c != XO_END)
            byte = take_byte(input);
        if (byte == '\0' || words->length >= LONGEST_COMMAND) {
            xo_fault(report, XO_SYNTAX, "this is not a command as xocert records it");
            return xo_input_blame(input, 0, report);
        }
        xo_put_char(words, byte);
        if (words->failed)
            return xo_out_of_memory(report);
    }
    xo_input_consume(input, quoted ? 1 : 0);
    xo_put_char(words, '\0');
    return !words->failed || xo_out_of_memory(report);
}

static const char *next_word(const char *word)
{
    return word + strlen(word) + 1;
}

/* Moves `word` past the option and its value. The options stop before `end`. */
static bool take_option(xo_made_with *record, const char **word, const char *end, xo_report *report)
{
    const char *unused = NULL, *name = *word;
    const struct {
        const char *name, **value;
    } options[] = {{"--for", &record->target},
                   {"--problem", &record->problem},
                   {"--max-n", &record->max_n},
                   {"--seed", &record->seed},
                   {"--time-limit", &record->time_limit},
                   {"--memory-limit", &record->memory_limit},
                   {"--points", &record->points},
                   {"--extra-tests", &unused},
                   {"--language", &unused},
                   {"--feedback", &unused},
                   {"--name", &unused}};
    *word = next_word(name);
    if (strcmp(name, "--") == 0 || strcmp(name, "--no-source") == 0)
        return true;
    size_t length = strcspn(name, "=");
    for (size_t i = 0; i < XO_COUNT(options); i++) {
        if (strlen(options[i].name) != length || strncmp(options[i].name, name, length) != 0)
            continue;
        if (!name[length] && *word == end)
            return xo_fault(report, XO_SYNTAX, "%s has no value", name);
        *options[i].value = name[length] ? name + length + 1 : *word;
        *word = name[length] ? *word : next_word(*word);
        return true;
    }
    return xo_fault(report, XO_UNSUPPORTED, "xocert " XO_VERSION " does not know the option '%s'",
                    xo_excerpt_of(name, strlen(name)).text);
}

static bool take_options(xo_made_with *record, xo_report *report)
{
    static const char first[] = "xocert\0package", last[] = "\0DIR";
    const xo_buffer *words = &record->words;
    if (words->length < sizeof first + sizeof last ||
        memcmp(words->data, first, sizeof first) != 0 ||
        memcmp(words->data + words->length - sizeof last, last, sizeof last) != 0)
        return xo_fault(report, XO_SYNTAX, "expected the command 'xocert package OPTIONS DIR'");
    const char *end = words->data + words->length - sizeof "DIR";
    for (const char *word = words->data + sizeof first; word < end;)
        if (!take_option(record, &word, end, report))
            return false;
    return true;
}

bool xo_read_made_with(xo_made_with *record, xo_input *input, xo_report *report)
{
    for (int c; (c = xo_input_skip_space(input)) != XO_END;)
        if (!(c == '#' ? read_comment(record, input, report)
                       : read_word(&record->words, input, report)))
            return false;
    return xo_input_intact(input, report) && take_options(record, report);
}
