/* "N K T", from arguments or from lines of text. N may be ROWSxCOLS. */
#ifndef XO_QUESTION_TEXT_H
#define XO_QUESTION_TEXT_H

#include "certificate.h"
#include "input.h"

enum { XO_QUESTION_WORDS = 3 };

/* Reads the first `count` of the three. */
bool xo_question_from_words(char *const *words, int count, xo_question *question,
                            xo_report *report);

/* Reads one line, starting at its first word. */
bool xo_question_from_line(xo_input *input, xo_question *question, xo_report *report);
/* Its two halves, for a caller that allows a comment between them. */
bool xo_question_from_line_start(xo_input *input, xo_question *question, xo_report *report);
bool xo_question_line_ends(xo_input *input, xo_report *report);

/* A size as "N" or "ROWSxCOLS", each side at most `most`. */
bool xo_parse_board_size(const char *word, size_t length, int most, int *rows, int *cols,
                         xo_report *report);

bool xo_parse_seed(const char *word, uint64_t *seed, xo_report *report);

#endif
