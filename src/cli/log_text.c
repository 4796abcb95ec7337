#include "log_text.h"

#include "escape.h"

void put_log_text(xo_buffer *out, const char *text)
{
    xo_buffer visible = {0};
    xo_put_visible(&visible, text);
    size_t hashes = 0;
    for (const char *at = xo_buffer_string(&visible); *at; at++) {
        if (*at == '[' && hashes >= 2)
            xo_put(out, "\\u005b");
        else
            xo_put_char(out, *at);
        /* The runner's search follows its locale, which may ignore a character outside ASCII. */
        if ((unsigned char)*at < 0x80)
            hashes = *at == '#' ? hashes + 1 : 0;
    }
    out->failed = out->failed || visible.failed;
    xo_buffer_destroy(&visible);
}
