/* Writing users' text so that it stays text. Each takes any bytes, valid UTF-8 or not. */
#ifndef XO_ESCAPE_H
#define XO_ESCAPE_H

#include "buffer.h"

/* With its quotes. */
void xo_put_json_string(xo_buffer *out, const char *text);

/* For XML and HTML, as content or inside a quoted attribute. */
void xo_put_markup(xo_buffer *out, const char *text);

/* For a terminal: one line, with nothing that moves the cursor or reorders the text. */
void xo_put_visible(xo_buffer *out, const char *text);

/* As one quoted cell on one line, which no spreadsheet takes for a formula. */
void xo_put_csv_text(xo_buffer *out, const char *text);

/* For a line that a CI runner reads. As xo_put_visible, and it breaks up "##[", which GitHub's
 * runner obeys anywhere in a line. Its other commands start a line with "::", so start the line
 * with words of our own. */
void xo_put_log_text(xo_buffer *out, const char *text);

/* With no escape, so as a reader of our JSON gets it back. */
void xo_put_as_utf8(xo_buffer *out, const char *bytes, size_t length);

#endif
