#include "judging.h"

#include <errno.h>
#include <string.h>

#include "token.h"

typedef struct {
    xo_judge_source inner;
    size_t total;
} limited_source;

static long read_limited(void *context, char *into, size_t room)
{
    limited_source *source = (limited_source *)context;
    if (!source->inner.read || source->total > XO_MAX_OUTPUT_BYTES)
        return 0;
    long size = source->inner.read(source->inner.source, into, room);
    source->total += size > 0 ? (size_t)size : 0;
    /* A folder where the output should be is the contestant's doing. */
    return size < 0 && errno == EISDIR ? 0 : size;
}

void xo_judge_sources(xo_judge_function judge, xo_judge_source input, xo_judge_source output,
                      xo_judge_source jury, const xo_keeper *keeper, xo_report *ruling)
{
    limited_source limited = {output, 0};
    xo_input texts[3];
    xo_input_init(&texts[0], input.read, input.source);
    xo_input_init(&texts[1], read_limited, &limited);
    xo_input_init(&texts[2], jury.read, jury.source);
    texts[1].refuse_utf16 = true;
    bool has_jury = jury.read && (xo_input_skip_space(&texts[2]) != XO_END || texts[2].error);
    xo_judge_files files = {&texts[0], &texts[1], has_jury ? &texts[2] : NULL, keeper};
    judge(&files, ruling);
    if (ruling->verdict != XO_FAILED && !output.read)
        xo_fault(ruling, XO_TRUNCATED, "there is no output file");
    if (ruling->verdict != XO_FAILED && limited.total > XO_MAX_OUTPUT_BYTES)
        xo_fault(ruling, XO_PAST_LIMIT, "the output is longer than 64 MiB");
    for (int i = 0; i < 3; i++)
        xo_input_destroy(&texts[i]);
}

bool xo_blame_setter(xo_report *ruling, const char *file)
{
    xo_report cause = *ruling;
    xo_fault(ruling, XO_UNREADABLE, "%s", file);
    if (cause.line > 0)
        xo_report_add(ruling, ", line %ld", cause.line);
    return xo_report_add(ruling, ": %s", cause.message);
}

bool xo_expected(xo_input *text, const char *what, xo_report *ruling)
{
    xo_input_skip_space(text);
    xo_fault(ruling, XO_SYNTAX, "expected %s, found %s", what, xo_found_at(text, 0).text);
    return xo_input_blame(text, 0, ruling);
}

bool xo_take_word(xo_input *text, const char *word)
{
    xo_input_skip_space(text);
    size_t length = strlen(word);
    bool found = xo_input_has(text, 0, word) && xo_word_length(text, length + 1) == length;
    xo_input_consume(text, found ? length : 0);
    return found;
}

bool xo_take_integer(xo_input *text, int32_t *value)
{
    xo_input_skip_space(text);
    size_t length = xo_word_length(text, sizeof "-2147483648");
    int64_t wide = 0;
    if (!xo_parse_integer(text->at, length, &wide) || wide < INT32_MIN || wide > INT32_MAX ||
        (length > 1 && text->at[text->at[0] == '-'] == '0'))
        return false;
    *value = (int32_t)wide;
    xo_input_consume(text, length);
    return true;
}

bool xo_expect_end(xo_input *text, xo_report *ruling)
{
    if (xo_input_skip_space(text) != XO_END)
        return xo_expected(text, "nothing more", ruling);
    return xo_input_intact(text, ruling);
}
