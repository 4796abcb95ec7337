/* SGF's property values, as real programs write them. */
#ifndef XO_SGF_SCAN_H
#define XO_SGF_SCAN_H

#include "charset.h"
#include "input.h"

/* A game stays in the input's window until it has been read, since it may be read more than once.
 */
enum { XO_SGF_MAX_GAME = 64 * 1024 * 1024 };

/* Where characters end. That decides whether a byte '\' or ']' is SGF's, or half of a character. */
typedef enum {
    XO_SPLIT_BYTES,   /* no ASCII byte is part of a character: UTF-8, Latin-1, EUC */
    XO_SPLIT_GBK,     /* and Big5, and Korean's extensions */
    XO_SPLIT_JIS,     /* Shift JIS, whose katakana take one byte, and ISO-2022-JP */
    XO_SPLIT_MIXED,   /* values in several encodings, or cut inside a character: ']' is SGF's */
    XO_SPLIT_CHARSET, /* iconv says */
    XO_SPLIT_ASCII    /* gives up at the first byte that isn't plain */
} xo_sgf_split;

typedef struct {
    xo_input *input;
    xo_sgf_split split;
    xo_charset *charset; /* for XO_SPLIT_CHARSET */
    size_t patience;     /* it gives up at a '(' after this offset */
    size_t at;           /* an offset into the window */
    bool gave_up, too_long;
    size_t misfit; /* the first byte that isn't in the charset, or else in UTF-8; 0 if none is */
    size_t escapes, stray_brackets;
} xo_sgf_cursor;

static inline int xo_sgf_peek(xo_sgf_cursor *cursor, size_t ahead)
{
    int c = xo_input_peek(cursor->input, cursor->at + ahead);
    if (cursor->at + ahead < XO_SGF_MAX_GAME || c == XO_END)
        return c;
    cursor->too_long = true;
    return XO_END;
}

/* Sets `gave_up` if this byte, at the cursor, is past its patience. */
static inline bool xo_sgf_gives_up(xo_sgf_cursor *cursor, int c)
{
    return cursor->gave_up = c == '(' && cursor->at > cursor->patience;
}

typedef struct {
    bool closed;       /* if not, the input ended first, or another game starts */
    bool is_quoted;    /* its first bracket is "\]", as in a move that a comment quotes */
    bool has_stray;    /* a ']' that should have been escaped */
    bool has_escaped;  /* a "\]" */
    bool has_disputed; /* a ']' that another split would end it at */
} xo_sgf_value;

/* Reads from a '[' through its ']'. `text`, unless NULL, gets its bytes with escapes undone, and a
 * space for each line break. */
xo_sgf_value xo_sgf_scan_value(xo_sgf_cursor *cursor, xo_buffer *text);

/* The offset after the white space at `at`, or after 64 bytes of it. */
size_t xo_sgf_after_space(xo_input *input, size_t at);

/* Whether ';' and one of these properties, which end in NULL, follow the '(' at this offset. */
bool xo_sgf_opens_with(xo_input *input, size_t at, const char *const *names);

/* The same for the properties that only a game's first node may have. */
bool xo_sgf_root_follows(xo_input *input, size_t at);

/* The same for any property, so that this may start a game or a variation. */
bool xo_sgf_tree_follows(xo_input *input, size_t at);

#endif
