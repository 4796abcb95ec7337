/* Users' text in a line that a CI runner reads. */
#ifndef CLI_LOG_TEXT_H
#define CLI_LOG_TEXT_H

#include "buffer.h"

/* As xo_put_visible, and it breaks up "##[", which GitHub's runner obeys anywhere in a line. Its
 * other commands start a line with "::", so start the line with words of our own. */
void put_log_text(xo_buffer *out, const char *text);

#endif
