/* Proofs and lookups are written once, as paragraphs and sketches. Each format supplies a sheet
 * that lays these out. */
#ifndef XO_SHEET_H
#define XO_SHEET_H

#include "buffer.h"
#include "scene.h"

typedef enum {
    XO_OPENING, /* the bold first paragraph */
    XO_PROSE,
    XO_HEADING,
    XO_CONCLUSION,
    XO_OBJECTION /* says what is false */
} xo_tone;

typedef struct {
    char symbol; /* 'X', 'O', '.', a block's letter, or ' ' for no cell */
    unsigned char mark;
} xo_glyph;

enum { XO_SKETCH_SIDE = 10, XO_SKETCH_CELLS = XO_SKETCH_SIDE * XO_SKETCH_SIDE };

typedef enum { XO_BESIDE, XO_BECOMES, XO_DIFFERS } xo_relation;

/* A small board with a label of two short lines. */
typedef struct {
    xo_relation relation; /* of the sketch before it to this one */
    char label[2][48];
    int rows, cols;
    int rows_outside, cols_outside; /* the last ones, which lie past the board's edge */
    xo_glyph cells[XO_SKETCH_CELLS];
    bool is_numbered;
    int numbers[XO_MAX_CELLS]; /* of the move that took each cell */
    xo_line lines[2];          /* each is drawn unless its length is 0 */
} xo_sketch;

/* The words are ours, and never a user's. */
typedef struct xo_sheet xo_sheet;
struct xo_sheet {
    xo_buffer *out;
    const xo_scene *scene;
    void (*paragraph)(xo_sheet *sheet, xo_tone tone, const char *words);
    void (*sketches)(xo_sheet *sheet, const xo_sketch *sketches, int count);
    void (*cover)(xo_sheet *sheet); /* the scene's blocks, with a key */
    int width, top;                 /* in pixels, for SVG */
};

void xo_sheet_say(xo_sheet *sheet, xo_tone tone, const char *format, ...) XO_PRINTF(3, 4);
void xo_sketch_label(xo_sketch *sketch, int line, const char *format, ...) XO_PRINTF(3, 4);

#endif
