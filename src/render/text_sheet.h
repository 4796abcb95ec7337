/* Paragraphs and sketches as text, for a terminal of 80 columns. */
#ifndef XO_TEXT_SHEET_H
#define XO_TEXT_SHEET_H

#include "sheet.h"

enum { XO_TEXT_COLUMNS = 80 };

/* A cell is drawn as its symbol between two brackets, so that marks need no colour. */
void xo_put_glyph(xo_buffer *out, xo_glyph cell, bool colour);
/* Ends a line that has `indent` characters so far, and indents as far any that it runs on to. */
void xo_put_wrapped(xo_buffer *out, const char *words, size_t indent);
/* Drops the line's last spaces. */
void xo_end_line(xo_buffer *out);

void xo_text_paragraph(xo_sheet *sheet, xo_tone tone, const char *words);
void xo_text_sketches(xo_sheet *sheet, const xo_sketch *sketches, int count);

#endif
