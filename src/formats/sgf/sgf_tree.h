/* One reading of a game's tree, under one idea of where its characters end. */
#ifndef XO_SGF_TREE_H
#define XO_SGF_TREE_H

#include "sgf_properties.h"
#include "sgf_scan.h"

/* What a reading takes a byte for. */
typedef enum {
    XO_UNMARKED,
    XO_OPENS_VALUE,
    XO_DECIDES /* it opens a value that bears on the verdict, or is a '(' or ')' of the tree */
} xo_sgf_mark;

typedef struct {
    xo_sgf_cursor cursor; /* it ends after the game, or where the syntax breaks */
    xo_sgf_game game;
    xo_report *report;
    xo_buffer *marks; /* unless NULL, gets an xo_sgf_mark for each byte */
    size_t fault_at;  /* the report has no place yet */
    size_t depth;     /* how many '(' are open */
    bool ended;       /* the game's last ')' was found */
    bool refused;     /* the report has a fault, and the rest was read only to find the end */
    bool takes_quote; /* something that decides the game looks as if a comment were quoting it */
    bool may_swallow; /* a value has a disputed ']', and then ends like something that decides the
                         game */
} xo_sgf_tree;

/* Set `cursor`, `game.record`, `report` and `marks`, and zero the rest. It consumes no input. */
void xo_sgf_read_tree(xo_sgf_tree *tree);

#endif
