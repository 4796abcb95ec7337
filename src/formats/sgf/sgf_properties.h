/* What the properties of a game's main line mean. */
#ifndef XO_SGF_PROPERTIES_H
#define XO_SGF_PROPERTIES_H

#include "records/record.h"

enum { XO_SGF_MAX_SIDE = 52 };

/* Each letter stands for its place in this list. */
#define XO_SGF_LETTERS "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ"

/* The properties that are kept in `meta`. The list ends in one with no name. */
typedef struct {
    const char *name, *key;
} xo_sgf_text;
enum { XO_SGF_TEXT_COUNT = 9 };
extern const xo_sgf_text xo_sgf_texts[XO_SGF_TEXT_COUNT + 1];

typedef struct {
    xo_record *record;
    bool sized, out_of_memory;
    char label[24]; /* the first CA, or "" */
} xo_sgf_game;

bool xo_sgf_matters(const char *name);

/* Whether the property bears on the verdict. */
bool xo_sgf_decides(const char *name);

/* Remembers that the main line has a property that doesn't matter. */
void xo_sgf_skip(xo_sgf_game *game, const char *name);

/* Takes in one value of a property that matters. A fault has no place. */
bool xo_sgf_apply(xo_sgf_game *game, const char *name, const xo_buffer *value, xo_report *report);

#endif
