#include "question_text.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

#include "token.h"

/* The length of the "x" at `text`, or of the multiplication sign that word processors put there. */
static size_t cross_length(const char *text, size_t length)
{
    if (*text == 'x' || *text == 'X')
        return 1;
    return length >= 2 && memcmp(text, "\xC3\x97", 2) == 0 ? 2 : 0;
}

bool xo_parse_board_size(const char *word, size_t length, int most, int *rows, int *cols,
                         xo_report *report)
{
    size_t split = 0;
    while (split < length && xo_is_digit(word[split]))
        split++;
    size_t cross = split > 0 && split < length ? cross_length(word + split, length - split) : 0;
    if (cross > 0)
        return xo_parse_in_range(word, split, "the number of rows", 1, most, rows, report) &&
               xo_parse_in_range(word + split + cross, length - split - cross,
                                 "the number of columns", 1, most, cols, report);
    if (!xo_parse_in_range(word, length, "N", 1, most, rows, report))
        return false;
    *cols = *rows;
    return true;
}

bool xo_parse_seed(const char *word, uint64_t *seed, xo_report *report)
{
    char *end = NULL;
    errno = 0;
    *seed = strtoull(word, &end, 10);
    return (xo_is_digit(word[0]) && *end == '\0' && errno == 0) ||
           xo_fault(report, XO_BAD_NUMBER,
                    "--seed must be a whole number from 0 to 18446744073709551615, found '%s'",
                    xo_excerpt_of(word, strlen(word)).text);
}

static bool parse_word(int position, const char *word, size_t length, xo_question *question,
                       xo_report *report)
{
    if (position == 0)
        return xo_parse_board_size(word, length, XO_MAX_SIDE, &question->rows, &question->cols,
                                   report);
    if (position == 1)
        return xo_parse_in_range(word, length, "K", XO_MIN_K, XO_MAX_K, &question->k, report);
    return xo_parse_in_range(word, length, "T", 1, XO_MAX_T, &question->t, report);
}

bool xo_question_from_words(char *const *words, int count, xo_question *question, xo_report *report)
{
    for (int i = 0; i < count; i++)
        if (!parse_word(i, words[i], strlen(words[i]), question, report))
            return false;
    return true;
}

static void skip_blanks(xo_input *input)
{
    int c;
    while ((c = xo_input_peek(input, 0)) == ' ' || c == '\t')
        xo_input_consume(input, 1);
}

bool xo_question_from_line_start(xo_input *input, xo_question *question, xo_report *report)
{
    enum { LONGEST_WORD = 64 };
    for (int i = 0; i < XO_QUESTION_WORDS; i++) {
        size_t length = xo_word_length(input, LONGEST_WORD);
        if (length == 0 || length == LONGEST_WORD) {
            xo_fault(report, XO_SYNTAX, "expected %c in a line 'N K T', found %s", "NKT"[i],
                     xo_found_at(input, 0).text);
            return xo_input_blame(input, 0, report);
        }
        if (!parse_word(i, input->at, length, question, report)) {
            if (memchr(input->at, ',', length) || memchr(input->at, ';', length))
                xo_report_add(report, " (put spaces between N, K and T, and no other mark)");
            return xo_input_blame(input, 0, report);
        }
        xo_input_consume(input, length);
        skip_blanks(input);
    }
    return true;
}

bool xo_question_from_line(xo_input *input, xo_question *question, xo_report *report)
{
    return xo_question_from_line_start(input, question, report) &&
           xo_question_line_ends(input, report);
}

bool xo_question_line_ends(xo_input *input, xo_report *report)
{
    if (xo_word_length(input, 1) == 0)
        return xo_input_intact(input, report);
    xo_fault(report, XO_SYNTAX, "expected the end of the line after 'N K T', found %s",
             xo_found_at(input, 0).text);
    return xo_input_blame(input, 0, report);
}
