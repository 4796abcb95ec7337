/* Records with a move on each line, "column,row,milliseconds": PSQ and REC. The inline functions
 * are their readers' vocabulary, so include this only there. */
#ifndef XO_MOVE_LINES_H
#define XO_MOVE_LINES_H

#include "record.h"
#include "token.h"

/* The line that the window starts with, and how much of it has been read. */
typedef struct {
    xo_input *input;
    xo_report *report;
    const char *at, *end; /* the end is before any trailing white space */
    bool terminated;
} line;

/* Consumes the line and the white space after it, and returns the next byte. */
int xo_leave_line(line *text);

/* Takes the line that the window starts with. It is empty at the end of the text. */
bool xo_take_line(line *text);

/* Adds the move of a line that `is_move`. `timed` says whether the last move had a time. */
bool xo_read_move_line(line *text, xo_record *record, bool *timed);

static inline bool blame(const line *text)
{
    return xo_input_blame(text->input, (size_t)(text->at - text->input->at), text->report);
}

static inline bool expected(const line *text, const char *what)
{
    size_t offset = (size_t)(text->at - text->input->at);
    xo_fault(text->report, XO_SYNTAX, "expected %s, found %s", what,
             xo_found_at(text->input, offset).text);
    return blame(text);
}

static inline void skip_blanks(line *text)
{
    while (text->at < text->end && xo_is_space(*text->at))
        text->at++;
}

static inline bool take(line *text, char c)
{
    skip_blanks(text);
    bool found = text->at < text->end && *text->at == c;
    text->at += found;
    return found;
}

/* A number too large to hold becomes one that is outside every range. */
static inline bool take_number(line *text, int64_t *value)
{
    skip_blanks(text);
    const char *digits = text->at + (*text->at == '-'), *at = digits, *end = text->end;
    int64_t size = 0;
    for (; at < end && xo_is_digit(*at); at++)
        size = size > INT32_MAX ? size : size * 10 + (*at - '0');
    *value = digits == text->at ? size : -size;
    if (at == digits)
        return false;
    text->at = at;
    return true;
}

static inline bool read_in_range(line *text, const char *what, int least, int most, int32_t *value)
{
    line start = *text;
    int64_t wide = 0;
    if (!take_number(text, &wide))
        return expected(text, what);
    *value = (int32_t)(wide < least ? least : wide > most ? most : wide);
    if (*value == wide)
        return true;
    skip_blanks(&start);
    xo_fault(text->report, XO_BAD_VALUE, "%s must be from %d to %d, found %s", what, least, most,
             xo_excerpt_of(start.at, (size_t)(text->at - start.at)).text);
    return blame(&start);
}

static inline bool is_move(line text)
{
    int64_t number = 0;
    return take_number(&text, &number) && take(&text, ',');
}

static inline bool is_status(line text)
{
    int64_t number = 0;
    return take_number(&text, &number) && text.at == text.end;
}

static inline bool add_text(const line *text, xo_record *record, const char *key)
{
    return xo_record_add_text(record, key, text->at, (size_t)(text->end - text->at),
                              text->report) ||
           blame(text);
}

#endif
