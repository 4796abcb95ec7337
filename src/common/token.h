/* Words and whole numbers, for the formats that are made of them. */
#ifndef XO_TOKEN_H
#define XO_TOKEN_H

#include "input.h"

/* The length of the word that the window starts with, which is 0 at white space or the end. It
 * stops counting at `most`, so that an endless word takes no memory. */
size_t xo_word_length(xo_input *input, size_t most);

/* The word at `offset`, quoted for a message, or a phrase such as "the end of the line". */
typedef struct {
    char text[128];
} xo_found;
xo_found xo_found_at(xo_input *input, size_t offset);

/* Reads an optional minus sign and digits, in base ten whatever zeros lead. A value too large to
 * hold becomes the largest of its sign, which is outside every range that we accept. */
bool xo_parse_integer(const char *text, size_t length, int64_t *value);

/* The same for a number that must lie in a range. A fault says that `name` must, and has no place.
 */
bool xo_parse_in_range(const char *text, size_t length, const char *name, int least, int most,
                       int *value, xo_report *report);

#endif
